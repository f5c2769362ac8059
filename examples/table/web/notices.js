// What the page says when something goes wrong.
export const $ = (id) => document.getElementById(id);
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const sentence = (text) => capitalised(text.trim()).replace(/(?<![.…])$/, ".");

// A DeadEnd is an error that trying again cannot mend.
export class DeadEnd extends Error {}

// Shows a bar that can be dismissed, with a button for retry if there is one. No text hides it.
export function notify(text, retry) {
  $("notice").hidden = !text;
  $("notice-text").textContent = text ? sentence(text) : "";
  $("retry").hidden = !retry;
  $("retry").onclick = retry;
  $("dismiss").onclick = () => notify();
  if (!$("home").hidden) $("notice").scrollIntoView({ block: "nearest" });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function report(error, retry) {
  if (!(error instanceof DeadEnd)) return notify(error.message, error.refused ? null : retry);
  notify();
  closeDialogs();
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== "dead-end";
  $("dead-end").querySelector("h1").textContent = sentence(error.message);
  document.title = "No game here – Chess table";
}

// Runs an action that is safe to repeat, and offers to repeat it if it fails.
export async function attempt(action) {
  notify();
  try {
    await action();
  } catch (error) {
    report(error, () => attempt(action));
  }
}
