// A game on the device. app.js says what a table must offer.
import { attempt, report } from "/notices.js";
import { inTab } from "/storage.js";
import { timings } from "/timings.js";

// The tab keeps each game under the query of its address.
const keyOf = (level) => (level ? `?computer=${level}` : "?screen");

export const isUnfinished = (level) => inTab.get(`${keyOf(level)} notes`)?.unfinished;

export const resume = (level) => location.assign(`/${keyOf(level)}`);

export function startAfresh(level) {
  inTab.remove(keyOf(level));
  inTab.remove(`${keyOf(level)} notes`);
  resume(level);
}

// Resolves to a function that asks a new worker something.
async function startWorker(engine) {
  const worker = new Worker("/worker.js");
  const stopped = new Promise((_, reject) => (worker.onerror = () => reject(new Error("The engine has stopped."))));
  const ask = async (request) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ engine, request: JSON.stringify(request) }, [port2]);
    const reply = JSON.parse(await Promise.race([stopped, new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)))]));
    if (reply.error) throw Object.assign(new Error(reply.error), { refused: true });
    return reply;
  };
  await ask({});
  return ask;
}

async function startWorkers(count) {
  try {
    const engine = await WebAssembly.compileStreaming(fetch("/engine.wasm", { signal: AbortSignal.timeout(timings.download) }));
    return await Promise.all(Array.from({ length: count }, () => startWorker(engine)));
  } catch (cause) {
    throw new Error("The engine could not be loaded.", { cause });
  }
}

export async function deviceTable(level, page) {
  // The computer has a worker of its own, so that Resign never waits for a search.
  const [referee, computer] = await startWorkers(level ? 2 : 1);
  const key = keyOf(level);
  const started = inTab.get(`${key} notes`)?.started ?? Date.now();
  let latest;

  const think = async () => {
    const { found } = await computer({ saved: inTab.get(key), search: { level, milliseconds: timings.thinking } });
    await change({ move: found });
  };
  const apply = async (request) => {
    if (latest?.ending) return; // the player resigned during a search
    const { view, saved } = await referee({ ...request, saved: inTab.get(key) });
    latest = view;
    inTab.set(key, saved);
    inTab.set(`${key} notes`, { started, unfinished: view.ply > 0 && !view.ending });
    const thinking = level && view.turn === "black" && !view.ending;
    page.show({ ...view, started, thinking });
    if (thinking) think().catch((error) => report(error, () => location.reload()));
  };
  let previous = Promise.resolve(); // each change starts from the one before
  const change = (request) => (previous = previous.catch(() => {}).then(() => apply(request)));

  return {
    colors: level ? ["white"] : ["white", "black"],
    caption: level ? `You play white, against the ${level} level` : "Two people, one screen",
    players: level ? { White: "Player", Black: `Computer (${level})` } : { White: "Player 1", Black: "Player 2" },
    hint: () => "Closing this tab erases the game.",
    start: () => attempt(() => change({})),
    move: (move) => change({ move }),
    resign: (color) => change({ resign: color }),
    again: () => startAfresh(level),
  };
}
