// Requests to the server. Each fails with a message that is fit to show.
import { DeadEnd } from "/notices.js";
import { timings } from "/timings.js";

const unreachable = () => Promise.reject(new Error("The server cannot be reached."));

async function open(path, options) {
  const response = await fetch(`/api/tables${path}`, options).catch(unreachable);
  if (response.ok) return response;
  // The server gives its reasons in plain text. Anything else is a proxy's page.
  const isReason = response.headers.get("Content-Type")?.startsWith("text/plain") && ![502, 504].includes(response.status);
  if (!isReason) throw new Error(`The server is not answering (error ${response.status}).`);
  const reason = await response.text().catch(unreachable);
  throw response.status === 404 ? new DeadEnd(reason) : Object.assign(new Error(reason), { refused: response.status < 500, status: response.status });
}

async function request(path, options) {
  const response = await open(path, { ...options, signal: AbortSignal.timeout(timings.request) });
  return response.text().then((text) => text && JSON.parse(text)).catch(unreachable);
}

export const get = (path) => request(path);

export const post = (path, body, token) =>
  request(path, { method: "POST", body: JSON.stringify(body), headers: token ? { Authorization: `Bearer ${token}` } : {} });

// Passes on a stream's events until unwanted is aborted. It fails if the stream ends or falls silent.
export async function stream(path, unwanted, onEvent) {
  const silent = new AbortController();
  const expectEvent = () => setTimeout(() => silent.abort(), timings.silence);
  let watchdog = expectEvent();
  try {
    const response = await open(path, { signal: AbortSignal.any([unwanted, silent.signal]) });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = ""; ; ) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The stream ended.");
      clearTimeout(watchdog);
      watchdog = expectEvent();
      const events = (rest + value).split("\n\n");
      rest = events.pop();
      for (const event of events) onEvent(JSON.parse(event.slice("data: ".length)));
    }
  } catch (error) {
    if (!unwanted.aborted) throw error;
  } finally {
    clearTimeout(watchdog);
    silent.abort();
  }
}
