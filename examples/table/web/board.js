// The board draws a view and turns clicks into one of the view's legal moves.
import { drawings } from "/library.js";

// Shows a dialog and resolves to the value of the button pressed, or "".
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function choosePromotion(choices) {
  const dialog = document.getElementById("promotion");
  dialog.querySelector("form").replaceChildren(...choices.map((choice) =>
    Object.assign(document.createElement("button"), { value: choice.move, ariaLabel: choice.becomes, innerHTML: drawings[choice.becomes] })));
  return ask(dialog);
}

export class Board {
  #squares = [];
  #view;
  #choices = [];
  #selected = null;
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
      square.onclick = () => this.#press(square.id);
      square.onkeydown = (event) => this.#key(event, place);
      square.onfocus = () => this.#squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1));
      this.#squares.push(square);
    }
    element.replaceChildren(...this.#squares);
  }

  show(view, mayMove) {
    if (view.ply !== this.#view?.ply || !mayMove) this.#selected = null;
    this.#view = view;
    this.#choices = mayMove ? view.legal : [];
    this.#draw();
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
      square.classList.toggle("selected", square.id === this.#selected);
      square.classList.toggle("last", this.#view.last.includes(square.id));
      square.classList.toggle("checked", this.#view.checked.includes(square.id));
      square.ariaLabel = [square.id, piece, target && "move here"].filter(Boolean).join(", ");
      square.ariaPressed = square.id === this.#selected;
    }
  }

  async #press(name) {
    if (!this.#view) return;
    const { ply } = this.#view;
    const moves = this.#movesTo(name);
    const selectable = name !== this.#selected && this.#choices.some((choice) => choice.from === name);
    this.#selected = selectable ? name : null;
    this.#draw();
    const move = moves.length > 1 ? await choosePromotion(moves) : moves[0]?.move;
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
