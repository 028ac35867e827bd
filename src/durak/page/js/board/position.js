// One position of a finished game or a puzzle, drawn on a board of its own.

import { parseMove } from "../cards.js";
import { el } from "../dom.js";
import { setting } from "../store/settings.js";
import { createBoard } from "./board.js";
import { undealt } from "./scene.js";

/** @import { Frame } from "../connection/types.js" */

/** `seat` is drawn at the bottom, and `open` turns the other hands face up.
 * @typedef {{seat: number, open?: boolean, rules?: import("./scene.js").Seating}} Viewpoint */

/** @param {Frame} frame @param {string} trump @param {Viewpoint} viewpoint
 * @returns {import("./scene.js").Scene} */
export function frameScene(frame, trump, { seat, open, rules }) {
  const { table, face_up, deck_size, taking, attacker, defender, to_move, out, mover } = frame;
  const played = frame.move ? parseMove(frame.move) : null;
  return {
    ...undealt(seat, rules),
    ...{ trump, table, face_up, deck_size, taking, out },
    ...(to_move !== null && { attacker, defender, to_move }),
    hands: frame.hands.map((hand, owner) => (open || owner === seat ? hand : hand.map(() => null))),
    passed: frame.move === "done" && table.length && mover !== null ? [mover] : [],
    shown:
      played?.kind === "show" && mover !== null ? { seat: mover, card: played.cards[0] } : null,
  };
}

/** Ring the cards that a move lays. @param {string} move @param {string} mark */
export function highlightsOf(move, mark) {
  return Object.fromEntries(parseMove(move).cards.map((card) => [card, mark]));
}

/** @param {AbortSignal} signal the board is let go when it aborts */
export function positionView(signal) {
  const felt = el("div", { class: "study-board" });
  const board = createBoard(felt);
  signal.addEventListener("abort", () => board.destroy());
  const element = el("div", { class: "study-felt" }, felt);
  return {
    element,
    /** @param {Frame} frame @param {string} trump
     * @param {import("./board.js").Look & Viewpoint} showing */
    show(frame, trump, showing) {
      board.draw(frameScene(frame, trump, showing), { order: setting("sort"), ...showing });
    },
    /** Gives up the board's place, to a table that is played at. @param {AbortSignal} until */
    lend(until) {
      const place = el("div", { class: "study-table" });
      felt.replaceWith(place);
      element.classList.add("lent");
      until.addEventListener("abort", () => {
        place.replaceWith(felt);
        element.classList.remove("lent");
      });
      element.scrollIntoView({ block: "nearest" });
      return place;
    },
  };
}

/** @typedef {ReturnType<typeof positionView>} PositionView */
