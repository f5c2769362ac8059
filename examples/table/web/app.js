// Ties the page to a table. No rule of chess is in any of these scripts.
import { Board, ask } from "/board.js";
import { defaultLevel, drawings, levels } from "/library.js";
import { createTable, deviceTable, serverTable } from "/tables.js";

const $ = (id) => document.getElementById(id);
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const notify = (text) => ($("notice").textContent = capitalised(text));
const report = (error) => notify(error.status ? error.message : "The server cannot be reached.");

function showHome() {
  const startOnDevice = (query) => {
    sessionStorage.removeItem(query);
    location.assign(`/${query}`);
  };
  $("home").hidden = false;
  $("level").append(...levels.map((level) => new Option(level, level, false, level === defaultLevel)));
  $("start-link").onclick = () => createTable().then((id) => location.assign(`/t/${id}`), report);
  $("start-screen").onclick = () => startOnDevice("?screen");
  $("start-computer").onclick = () => startOnDevice(`?computer=${$("level").value}`);
}

function showMoves(names) {
  $("moves").replaceChildren();
  names.forEach((name, ply) => {
    if (ply % 2 === 0) $("moves").append(document.createElement("li"));
    $("moves").lastChild.append(Object.assign(document.createElement("span"), { textContent: name }));
  });
  $("moves").scrollTop = $("moves").scrollHeight;
}

function download(pgn) {
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  Object.assign(document.createElement("a"), { href, download: "game.pgn" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function showGame(openTable) {
  let view;
  const table = await openTable((latest) => {
    if (JSON.stringify(latest) === JSON.stringify(view)) return; // a heartbeat
    view = latest;
    board.show(view, table.colors.includes(view.turn));
    showMoves(view.san);
    $("game").dataset.ply = view.ply;
    $("status").textContent = view.ending || `${capitalised(view.turn)} to move${view.checked.length ? ", in check" : ""}`;
    $("invite").hidden = !view.waiting || view.ending !== "";
    $("resign").hidden = table.colors.length === 0 || view.ending !== "";
  });
  const board = new Board($("board"), table.colors[0], (move, ply) => table.move(move, ply).then(() => notify(""), report));

  $("game").hidden = false;
  $("seat").textContent = table.caption;
  $("link").value = location.href;
  $("copy").onclick = () => {
    $("link").select(); // all that can be done where the page may not use the clipboard
    navigator.clipboard?.writeText(location.href).then(() => ($("copy").textContent = "Copied"));
  };
  $("download").onclick = () => view && download(view.pgn);
  $("resign").onclick = async () => {
    const color = table.colors.includes(view.turn) ? view.turn : table.colors[0];
    $("confirm").querySelector("h2").textContent = `Resign for ${capitalised(color)}?`;
    if (await ask($("confirm"))) table.resign(color).catch(report);
  };
}

$("mark").innerHTML = drawings["black knight"];
const query = new URLSearchParams(location.search);
if (location.pathname.startsWith("/t/")) {
  showGame((onView) => serverTable(location.pathname.slice("/t/".length), onView, notify)).catch(report);
} else if (query.has("screen") || query.has("computer")) {
  showGame((onView) => deviceTable(query.get("computer"), onView, notify));
} else {
  showHome();
}
