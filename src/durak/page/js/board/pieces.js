/** The cards on a board. They are kept and moved, so any change of scene animates by itself. */

import { cardBack, cardFace } from "../art/deck.js";
import { el } from "../dom.js";
import { ASPECT } from "./geometry.js";

/** @import { Box, Place, Pose } from "./geometry.js" */

/**
 * @typedef {object} Piece
 * @property {Place} place
 * @property {HTMLElement} element Covers only the part of the card that shows.
 * @property {HTMLElement | null} art Null while the card has only ever been buried.
 * @property {{from: Pose, animation: Animation} | null} flight
 * @property {{x: number, y: number} | null} held How far a finger has dragged it.
 */

const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";

/** From the surest sign that a piece belongs in a place, to none at all. */
const LIKENESS = /** @type {((from: Place, to: Place) => boolean)[]} */ ([
  (from, to) => from.card !== null && from.card === to.card,
  (from, to) => from.zone === to.zone && from.card === to.card,
  (from, to) => from.zone === to.zone,
  () => true,
]);

/**
 * Finds the piece that should move to each place.
 * @param {Piece[]} pieces
 * @param {Place[]} places
 */
export function assign(pieces, places) {
  const free = [...pieces];
  /** @type {(Piece | undefined)[]} */
  const chosen = places.map(() => undefined);
  for (const alike of LIKENESS) {
    places.forEach((place, i) => {
      const found = chosen[i] ? -1 : free.findIndex((piece) => alike(piece.place, place));
      if (found >= 0) [chosen[i]] = free.splice(found, 1);
    });
  }
  return places.map(
    (place, i) => chosen[i] ?? { place, element: el("div"), art: null, flight: null, held: null },
  );
}

/**
 * Where a piece is seen to be, which is not its place while it flies or is dragged.
 * @param {Piece} piece
 * @returns {Pose}
 */
export function seenAt({ place: { pose }, flight, held }) {
  if (held) return { ...pose, x: pose.x + held.x, y: pose.y + held.y };
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  if (!flight || typeof progress !== "number") return pose;
  /** @param {"x" | "y" | "width" | "angle"} key */
  const mix = (key) => flight.from[key] + (pose[key] - flight.from[key]) * progress;
  return { x: mix("x"), y: mix("y"), width: mix("width"), angle: mix("angle") };
}

/**
 * @param {Piece} piece
 * @param {Box} zone
 */
export function position({ element, place: { pose } }, zone) {
  const showing = pose.showing ?? { width: pose.width, height: pose.width * ASPECT };
  element.style.setProperty("--card", `${pose.width}px`);
  Object.assign(element.style, {
    left: `${pose.x - zone.x}px`,
    top: `${pose.y - zone.y}px`,
    width: `${showing.width}px`,
    height: `${showing.height}px`,
    transform: `rotate(${pose.angle}deg)`,
  });
}

/**
 * @param {Piece} piece
 * @param {Pose} from
 * @param {{duration: number, delay: number}} timing
 */
export function fly(piece, from, timing) {
  const to = piece.place.pose;
  piece.flight?.animation.cancel();
  piece.flight = null;
  if (!timing.duration) return;
  const growth = (from.width - to.width) / 2;
  const shift = `translate(${from.x - to.x + growth}px, ${from.y - to.y + growth * ASPECT}px)`;
  const transform = [
    `${shift} rotate(${from.angle}deg) scale(${from.width / to.width})`,
    `translate(0, 0) rotate(${to.angle}deg) scale(1)`,
  ];
  const options = { ...timing, easing: EASING, fill: /** @type {const} */ ("backwards") };
  piece.flight = { from, animation: piece.element.animate({ transform }, options) };
}

/**
 * Draws the side of the card that its place calls for, turning it over if it showed another.
 * @param {Piece} piece
 * @param {{duration: number, delay: number}} timing
 */
export function turn(piece, timing) {
  const { card } = piece.place;
  const old = piece.art;
  piece.art = el("span", { class: "card" }, card ? cardFace(card) : cardBack());
  piece.element.replaceChildren(piece.art);
  if (!timing.duration) return;
  piece.art.animate({ scale: ["0 1", "0 1", "1 1", "1 1"] }, { ...timing, fill: "backwards" });
  if (!old) return;
  piece.element.append(old);
  const leaving = old.animate({ scale: ["1 1", "0 1", "0 1", "0 1"] }, { ...timing, fill: "both" });
  leaving.onfinish = () => old.remove();
}
