// A game on the server. app.js says what a table must offer.
import { get, post, stream } from "/api.js";
import { ask } from "/board.js";
import { $, DeadEnd, report } from "/notices.js";
import { inBrowser, inTab } from "/storage.js";
import { timings } from "/timings.js";

const maxStreams = 3; // of the six connections that a browser's tabs share
const tablesRemembered = 100;

const hostedHere = () => inBrowser.get("hosted") ?? [];
const onVisibilityChange = (act, options) => document.addEventListener("visibilitychange", act, options);

// The tab keeps a token before it asks for a seat, so a lost reply loses nothing.
function keepToken(key) {
  const random = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const { token } = inTab.get(key) ?? { token: random() };
  inTab.set(key, { token });
  return { token };
}

function goToSeat(seat) {
  inTab.set(seat.id, seat);
  if (seat.color === "white") inBrowser.set("hosted", [seat.id, ...hostedHere()].slice(0, tablesRemembered));
  location.assign(`/t/${seat.id}`);
}

export const createTable = async () => goToSeat(await post("", keepToken("new table")));

// Resolves to this tab's seat, or to null for one who watches.
async function takeSeat(id) {
  if (inTab.get(id)?.color) return inTab.get(id);
  // A page that is only being loaded ahead of time must not sit down.
  while (document.hidden) await new Promise((resolve) => onVisibilityChange(resolve, { once: true }));
  if (!inTab.get(id)) {
    const { waiting, ending } = await get(`/${id}`);
    if (!waiting || ending || (hostedHere().includes(id) && !(await ask($("own-link"))))) return null;
  }
  try {
    inTab.set(id, await post(`/${id}/seat`, keepToken(id)));
  } catch (error) {
    if (error.status !== 409) throw error;
    inTab.remove(id); // somebody else was quicker
  }
  return inTab.get(id);
}

// Runs listen, unless other tabs have all the streams. Browsers offer locks only with TLS or on localhost.
async function ifStreamIsFree(listen) {
  if (!navigator.locks) return listen();
  for (let slot = 0; slot < maxStreams; slot++) {
    if (await navigator.locks.request(`stream ${slot}`, { ifAvailable: true }, (lock) => lock && listen().then(() => true))) return;
  }
}

// Follows a table until its game ends: by a stream if the tab is in sight, and
// otherwise by a look now and then. Returns a way to look at once.
function follow(id, page) {
  let latest;
  let turn; // aborted to end the present stream or pause
  const show = (view) => {
    latest = view;
    page.setOnline(true);
    page.show(view);
    if (view.ending) turn.abort();
  };
  const look = async () => {
    const before = latest;
    const view = await get(`/${id}`);
    if (latest === before) show(view); // or a newer one has overtaken it
  };
  const run = async () => {
    while (!latest?.ending) {
      turn = new AbortController();
      const { signal } = turn;
      try {
        await look();
        if (!document.hidden && !signal.aborted) await ifStreamIsFree(() => stream(`/${id}/events`, signal, show));
      } catch (error) {
        if (error instanceof DeadEnd) return report(error);
        if (error.status !== 503) page.setOnline(false); // with no stream to spare, looking still works
      }
      if (!signal.aborted) await new Promise((resolve) => setTimeout((signal.onabort = resolve), timings.poll));
    }
  };
  onVisibilityChange(() => turn.abort());
  run();
  return look;
}

function hint(seat, view) {
  if (!seat && view.waiting) return view.ending ? "This game ended before anyone took Black." : "Black's seat is free. Reload to take it.";
  if (!seat) return "Both seats are taken. Each stays with the tab that took it, even if that tab is closed.";
  if (view.ending) return "If you both press Play again, you meet at a new table.";
  const arrival = seat.color === "white" && !view.waiting && view.ply < 2 ? "Your friend has come. " : "";
  return `${arrival}Closing this tab gives up your seat.`;
}

export async function serverTable(id, page) {
  const seat = await takeSeat(id);
  if (seat?.token === inTab.get("new table")?.token) inTab.remove("new table");
  let look;
  // Whatever the answer, and even if the stream has stalled, the board ends up current.
  const send = async (what, body) => {
    try {
      await post(`/${id}/${what}`, body, seat.token);
    } catch (error) {
      if (error.refused) await look();
      throw error;
    }
    await look();
  };
  return {
    colors: seat ? [seat.color] : [],
    caption: seat ? `You play ${seat.color}` : "You are watching",
    players: { White: "Host", Black: "Guest" },
    hint: (view) => hint(seat, view),
    start: () => (look = follow(id, page)),
    move: (move, ply) => send("moves", { move, ply }),
    resign: () => send("resignation"),
    again: async () => (seat ? goToSeat(await post(`/${id}/rematch`, undefined, seat.token)) : location.assign("/")),
  };
}
