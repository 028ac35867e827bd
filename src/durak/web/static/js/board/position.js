// One position of a finished game or a puzzle, drawn on a board of its own.

import { parseMove } from "../cards.js";
import { setting } from "../store/settings.js";
import { el } from "../ui/dom.js";
import { createBoard } from "./board.js";

/** `seat` is drawn at the bottom, and `open` turns the other hand face up.
 * @typedef {import("./board.js").Look & {seat: number, open?: boolean}} Showing */

/** Ring the cards that a move lays. @param {string} move @param {string} mark */
export function marksOf(move, mark) {
  return Object.fromEntries(parseMove(move).cards.map((card) => [card, mark]));
}

/** @param {AbortSignal} signal the board is let go when it aborts */
export function positionView(signal) {
  const felt = el("div", { class: "study-board" });
  const board = createBoard(felt);
  signal.addEventListener("abort", () => board.destroy());
  return {
    element: el("div", { class: "study-felt" }, felt),
    /** @param {import("../connection/types.js").Frame} frame @param {string} trump @param {Showing} showing */
    show(frame, trump, { seat, open, ...look }) {
      const hands = frame.hands.map((hand, owner) =>
        open || owner === seat ? hand : hand.map(() => null),
      );
      const order = setting("sort");
      board.draw({ ...frame, seat, trump, hands }, { order, ...look });
    },
    /** Bring the board into view and put the keyboard on a card that can be played. */
    focus() {
      felt.scrollIntoView({ block: "nearest" });
      const card = felt.querySelector(".hand button:not([aria-disabled])");
      if (card instanceof HTMLElement) card.focus({ preventScroll: true });
    },
  };
}

/** @typedef {ReturnType<typeof positionView>} PositionView */
