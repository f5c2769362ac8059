// Saves a game's PGN, with the tags that only the page knows: the site, and the date in the reader's time zone.
export function download(view, players) {
  const start = new Date(view.started);
  const twoDigits = (number) => String(number).padStart(2, "0");
  const date = [start.getFullYear(), start.getMonth() + 1, start.getDate()].map(twoDigits);
  const time = [start.getHours(), start.getMinutes(), start.getSeconds()].map(twoDigits);
  const tags = { Event: "Casual game", Site: location.host, Date: date.join("."), Round: "-", ...players };
  const pgn = view.pgn.replace(/^\[(\w+) ".*"\]$/gm, (line, name) => (name in tags ? `[${name} ${JSON.stringify(tags[name])}]` : line));

  const name = [...date, time.join(""), players.White, "vs", players.Black].join(" ").match(/\w+/g).join("-").toLowerCase();
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
