// Ties the page to a table. No rule of chess is in any of these scripts.
//
// A table, from server.js or device.js, has the colors that this tab plays, some
// words (caption, players, hint) and four actions (start, move, resign, again).
// Once started, it calls the page's show and setOnline.
import { Board, ask } from "/board.js";
import { deviceTable, isUnfinished, resume, startAfresh } from "/device.js";
import { defaultLevel, drawings, levels } from "/library.js";
import { $, DeadEnd, attempt, capitalised, closeDialogs, notify } from "/notices.js";
import { download } from "/pgn.js";
import { createTable, serverTable } from "/server.js";
import { inTab } from "/storage.js";

function showHome() {
  const startOnDevice = async (level) => {
    if (level) inTab.set("level", level);
    const choice = isUnfinished(level) ? await ask($("resume")) : "new";
    if (choice === "new") startAfresh(level);
    if (choice === "resume") resume(level);
  };
  const remarks = { 0: " (weakest)", [levels.length - 1]: " (strongest)" };
  $("home").hidden = false;
  $("start-link").onclick = () => attempt(createTable);
  $("start-screen").onclick = () => startOnDevice(null);
  $("start-computer").onclick = () => startOnDevice($("level").value);
  $("level").replaceChildren(...levels.map((level, rank) => new Option(`${rank + 1}. ${level}${remarks[rank] ?? ""}`, level)));
  $("level").value = inTab.get("level") ?? defaultLevel;
}

function showMoves(names) {
  $("moves").replaceChildren();
  names.forEach((name, ply) => {
    if (ply % 2 === 0) $("moves").append(document.createElement("li"));
    $("moves").lastChild.append(Object.assign(document.createElement("span"), { textContent: name }));
  });
  $("moves").scrollTop = $("moves").scrollHeight;
}

async function showGame(openTable) {
  let view;
  let sending = false;
  let online = true;

  const draw = () => {
    const playing = table.colors.length > 0 && !view.ending;
    const mayMove = playing && table.colors.includes(view.turn);
    const turn = `${capitalised(view.turn)} to move${view.checked.length ? ", in check" : ""}`;
    const activity = (sending && "Sending…") || (view.thinking && "Black is thinking…");
    const headline = view.ending || (view.waiting && "Waiting for your friend") || (mayMove && table.colors.length === 1 ? "Your move" : turn);
    board.show(view, mayMove && !sending);
    document.title = `${headline} – Chess table`;
    $("game").dataset.ply = view.ply;
    $("status").textContent = view.ending || activity || turn;
    $("status").classList.toggle("busy", Boolean(activity) && !view.ending);
    $("hint").textContent = table.hint(view);
    $("invite").hidden = !view.waiting || view.ending !== "";
    $("resign").hidden = !playing;
    $("download").hidden = false;
    $("again").hidden = !view.ending;
  };
  const show = (latest) => {
    if (JSON.stringify(latest) === JSON.stringify(view)) return; // a heartbeat
    view = latest;
    sending = false;
    notify(); // it was about an older position
    if (view.ending) closeDialogs();
    draw();
    showMoves(view.san);
  };
  const setOnline = (now) => {
    if (now !== online) notify(now ? "" : "The connection dropped. Trying again…");
    online = now;
  };
  const send = (action) => attempt(async () => {
    const before = view;
    sending = true;
    draw();
    try {
      await action();
    } catch (error) {
      if (view === before || error.refused) throw error; // otherwise only the reply was lost
    } finally {
      sending = false;
      draw();
    }
  });

  $("game").hidden = false;
  $("status").textContent = "Setting out the pieces…";
  const table = await openTable({ show, setOnline }).catch((error) => {
    $("status").textContent = "The game did not load. Reload the page to try again.";
    throw error;
  });
  const board = new Board($("board"), table.colors[0], (move, ply) => send(() => table.move(move, ply)));

  $("seat").textContent = table.caption;
  $("link").value = location.href;
  $("copy").onclick = () => {
    $("link").select(); // all that can be done where the page may not use the clipboard
    navigator.clipboard?.writeText(location.href).then(() => ($("copy").textContent = "Copied"));
  };
  $("download").onclick = () => download(view, table.players);
  $("again").onclick = () => attempt(table.again);
  $("resign").onclick = async () => {
    const color = table.colors.includes(view.turn) ? view.turn : table.colors[0];
    $("confirm").querySelector("h2").textContent = `Resign for ${capitalised(color)}?`;
    if (await ask($("confirm"))) send(() => table.resign(color));
  };
  table.start();
}

function route() {
  const query = new URLSearchParams(location.search);
  const level = query.get("computer")?.toLowerCase();
  // A link may have gained a slash, or the full stop of the sentence that it stood in.
  const id = location.pathname.match(/^\/t\/(\w+)\W*$/)?.[1].toLowerCase();
  if (id) {
    history.replaceState(null, "", `/t/${id}`);
    return showGame((page) => serverTable(id, page));
  }
  if (location.pathname !== "/") throw new DeadEnd("There is no table at this address.");
  if (query.has("computer") && !levels.includes(level)) throw new DeadEnd(`There is no level “${level}”. The levels are ${levels.join(", ")}.`);
  return level || query.has("screen") ? showGame((page) => deviceTable(level, page)) : showHome();
}

$("mark").innerHTML = drawings["black knight"];
// The second half of a double click must not answer the question that the first half raised.
for (const id of ["resume", "confirm"]) $(id).addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
// A page that Back brings out of the browser's memory may show a game that has since changed.
addEventListener("pageshow", (event) => event.persisted && location.reload());
attempt(route);
