// The board draws a view and turns clicks and drags into one of the view's legal moves.
import { drag } from "/drag.js";
import { drawings } from "/library.js";

// Shows a dialog and resolves to the value of the button pressed, or "".
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

const chooser = document.getElementById("promotion");
const button = (properties) => Object.assign(document.createElement("button"), properties);

function choosePromotion(choices, square) {
  chooser.querySelector("form").replaceChildren(
    ...choices.map(({ move, becomes }) => button({ value: move, ariaLabel: becomes, innerHTML: drawings[becomes] })),
    button({ className: "cancel", textContent: "Cancel" }),
  );
  // It opens in the other half of the screen, so that the second tap of a double tap meets nothing.
  const { y, height } = square.getBoundingClientRect();
  chooser.dataset.half = y + height / 2 < innerHeight / 2 ? "lower" : "upper";
  return ask(chooser);
}

export class Board {
  #squares = [];
  #view;
  #choices = [];
  #selected = null;
  #dragged = false; // the last press became a drag, so its click does not count
  #cancelDrag;
  #onMove;

  constructor(element, bottom, onMove) {
    this.#onMove = onMove;
    for (let place = 0; place < 64; place++) {
      const index = bottom === "black" ? 63 - place : place;
      const [row, column] = [index >> 3, index & 7];
      const square = document.createElement("button");
      square.id = "abcdefgh"[column] + (8 - row);
      square.className = (row + column) % 2 ? "dark" : "light";
      square.tabIndex = place === 52 ? 0 : -1;
      if (place % 8 === 0) square.dataset.rank = square.id[1];
      if (place >= 56) square.dataset.file = square.id[0];
      square.onpointerdown = (event) => this.#grab(square, event);
      square.onclick = (event) => {
        const byKeyboard = event.detail === 0;
        if (byKeyboard || !this.#dragged) this.#press(square.id);
      };
      square.onkeydown = (event) => this.#key(event, place);
      square.onfocus = () => this.#squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1));
      this.#squares.push(square);
    }
    // Without this, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    element.addEventListener("touchmove", (event) => this.#dragged && event.preventDefault(), { passive: false });
    element.replaceChildren(...this.#squares);
  }

  show(view, mayMove) {
    this.#choices = mayMove ? view.legal : [];
    if (view.ply !== this.#view?.ply || this.#choices.length === 0) {
      this.#selected = null;
      this.#cancelDrag?.();
      chooser.close();
    }
    this.#view = view;
    this.#draw();
  }

  #movable(name) {
    return this.#choices.some((choice) => choice.from === name);
  }

  #movesTo(name) {
    return this.#choices.filter((choice) => choice.from === this.#selected && choice.to === name);
  }

  #draw() {
    for (const square of this.#squares) {
      const piece = this.#view.pieces[square.id] ?? "";
      if (square.dataset.piece !== piece) {
        square.dataset.piece = piece;
        square.innerHTML = drawings[piece] ?? "";
      }
      const target = this.#movesTo(square.id).length > 0;
      square.classList.toggle("target", target);
      square.classList.toggle("movable", this.#movable(square.id));
      square.classList.toggle("selected", square.id === this.#selected);
      square.classList.toggle("last", this.#view.last.includes(square.id));
      square.classList.toggle("checked", this.#view.checked.includes(square.id));
      square.ariaLabel = [square.id, piece, target && "move here"].filter(Boolean).join(", ");
      square.ariaPressed = square.id === this.#selected;
    }
  }

  #grab(square, event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#dragged = false;
    this.#cancelDrag?.();
    if (!this.#movable(square.id)) return;
    const selectedBefore = this.#selected;
    const lift = () => {
      this.#dragged = true;
      square.focus({ preventScroll: true }); // for Escape
      this.#selected = square.id;
      this.#draw();
    };
    const drop = (element) => {
      if (element === square) {
        this.#selected = selectedBefore; // it was a click by an unsteady hand
        this.#press(square.id);
      } else {
        this.#press(this.#movesTo(element?.id).length > 0 ? element.id : null);
      }
    };
    this.#cancelDrag = drag(square, event, lift, drop);
  }

  // Moves the selected piece to a square if it may go there, and otherwise changes the selection.
  async #press(name) {
    if (!this.#view) return;
    const { ply } = this.#view;
    const moves = this.#movesTo(name);
    this.#cancelDrag?.();
    this.#selected = moves.length === 0 && name !== this.#selected && this.#movable(name) ? name : null;
    this.#draw();
    const move = moves.length > 1 ? await choosePromotion(moves, document.getElementById(name)) : moves[0]?.move;
    if (move) this.#onMove(move, ply);
  }

  #key(event, place) {
    if (event.key === "Escape") this.#press(null);
    const step = { ArrowUp: -8, ArrowDown: 8, ArrowLeft: place % 8 ? -1 : 0, ArrowRight: place % 8 < 7 ? 1 : 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#squares[place + step]?.focus();
  }
}
