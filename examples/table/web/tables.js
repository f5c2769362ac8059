// The two places where a game can live. Each returns the same small interface:
// the colours that this tab plays, and the two things that a seat can send.

async function post(path, seat, body) {
  const headers = seat ? { Authorization: `Bearer ${seat.token}` } : {};
  const response = await fetch(`/api/tables${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw Object.assign(new Error(text), { status: response.status });
  return text;
}

// A seat is kept in sessionStorage, which lasts exactly as long as the tab.
export async function createTable() {
  const seat = await post("");
  const { id } = JSON.parse(seat);
  sessionStorage.setItem(id, seat);
  return id;
}

async function takeSeat(id) {
  // A page that is only being loaded ahead of time must not sit down.
  while (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  try {
    sessionStorage.setItem(id, await post(`/${id}/seat`));
  } catch (error) {
    if (error.status !== 409) throw error; // otherwise both are taken, and we watch
  }
}

function watch(id, onView, onTrouble) {
  const url = `/api/tables/${id}/events`;
  const events = new EventSource(url);
  events.onopen = () => onTrouble("");
  events.onmessage = (event) => onView(JSON.parse(event.data));
  events.onerror = async () => {
    onTrouble("The connection dropped. Trying again…");
    if (events.readyState !== EventSource.CLOSED) return; // the browser tries again by itself
    const probe = await fetch(url).catch(() => null);
    if (probe?.status === 404) return onTrouble(await probe.text());
    probe?.body.cancel();
    setTimeout(() => watch(id, onView, onTrouble), 3000);
  };
}

export async function serverTable(id, onView, onTrouble) {
  if (!sessionStorage.getItem(id)) await takeSeat(id);
  const seat = JSON.parse(sessionStorage.getItem(id));
  watch(id, onView, onTrouble);
  return {
    colors: seat ? [seat.color] : [],
    caption: seat ? `You play ${seat.color}` : "You are watching",
    move: (move, ply) => post(`/${id}/moves`, seat, { move, ply }),
    resign: () => post(`/${id}/resignation`, seat),
  };
}

export function deviceTable(level, onView, onTrouble) {
  const worker = new Worker("/worker.js");
  const send = async (request) => worker.postMessage(JSON.stringify(request));
  worker.onerror = (event) => onTrouble(`The engine stopped: ${event.message}`);
  worker.onmessage = (event) => {
    const { view, saved, error } = JSON.parse(event.data);
    sessionStorage.setItem(location.search, JSON.stringify(saved));
    onTrouble(error ?? "");
    onView(view);
  };
  send({ computer: level, saved: JSON.parse(sessionStorage.getItem(location.search)) });
  return {
    colors: level ? ["white"] : ["white", "black"],
    caption: level ? `You play white, against the ${level} level` : "Two people, one screen",
    move: (move) => send({ move }),
    resign: (color) => send({ resign: color }),
  };
}
