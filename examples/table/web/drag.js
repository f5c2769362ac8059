// Dragging a piece, by mouse, finger or pen.

// A press that moves less than this many pixels is a click.
const clickSlop = 6;

// Carries the piece on a square with the pointer that pressed it. Calls onLift once it moves, and
// then onDrop with the element under it, or null. Returns a function that puts it back silently.
export function drag(square, press, onLift, onDrop) {
  const piece = square.firstElementChild;
  const listening = new AbortController();
  const lifted = () => piece.classList.contains("lifted");
  const on = (type, listener) =>
    square.addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), { signal: listening.signal });
  const putBack = () => {
    listening.abort();
    piece.classList.remove("lifted");
    piece.style.translate = "";
  };
  const drop = (element) => {
    const wasLifted = lifted();
    putBack();
    if (wasLifted) onDrop(element);
  };

  square.setPointerCapture(press.pointerId);
  on("pointermove", ({ x, y }) => {
    if (!lifted()) {
      if (Math.hypot(x - press.x, y - press.y) < clickSlop) return;
      piece.classList.add("lifted");
      onLift();
    }
    const home = square.getBoundingClientRect();
    piece.style.translate = `${x - home.x - home.width / 2}px ${y - home.y - home.height / 2}px`;
  });
  on("pointerup", ({ x, y }) => drop(document.elementFromPoint(x, y)));
  on("pointercancel", () => drop(null));
  on("lostpointercapture", () => drop(null));
  return putBack;
}
