/** A reply's events as steps to show, each with the scene that it leaves. Pure. */

import { after, NO_ROLES } from "../board/scene.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Move } from "../cards.js" */
/** @import { GameEvent, View } from "../connection/types.js" */

/** @typedef {{event: GameEvent, scene: Scene}} Step */

const DEFENDING = ["defend", "transfer", "show", "take"];
const MOVES = [...DEFENDING, "attack", "done"];

/** @param {GameEvent} event */
export const isMove = (event) => MOVES.includes(event.type);

/** @param {GameEvent} event */
export const endsBout = (event) => event.type === "discard" || event.type === "pickup";

/** @param {GameEvent | undefined} event */
export const seatOf = (event) => (event && "seat" in event ? event.seat : null);

/**
 * The event that the server will report for the player's own move, to show it without waiting.
 * @param {Move} move
 * @param {number} seat
 * @returns {GameEvent}
 */
export function eventOf({ kind, cards, attack }, seat) {
  const [card] = cards;
  if (kind === "show") return { type: kind, seat, card };
  const laid = kind === "defend" ? { card, attack } : cards.length && { cards };
  return /** @type {GameEvent} */ ({ type: kind, seat, ...laid });
}

/**
 * Who attacks, defends and is asked. The page works out no turn order: it reads who moves next.
 * @param {Scene} scene
 * @param {GameEvent[]} coming
 * @param {View} view As it stands after them.
 */
function roles(scene, coming, view) {
  const end = coming.findIndex(endsBout);
  const bout = end < 0 ? coming : coming.slice(0, end);
  const last = end < 0 && !view.outcome ? view : NO_ROLES;
  const mover = seatOf(bout.find(isMove)) ?? last.to_move;
  const defending = seatOf(bout.find((event) => DEFENDING.includes(event.type)));
  return {
    to_move: mover,
    attacker: scene.table.length ? scene.attacker : mover,
    defender: defending ?? last.defender ?? scene.defender,
  };
}

/**
 * @param {Scene} before
 * @param {GameEvent[]} events
 * @param {View} view As it stands after them.
 * @param {boolean} [open] Whether every hand is face up.
 * @returns {Step[]}
 */
export function stepsOf(before, events, view, open = false) {
  let scene = before;
  return events.map((event, i) => {
    scene = after(scene, event, open);
    // Between bouts nobody has a part until the refill has shown who is still in.
    const refilling = ["draw", "out", "lead"].includes(events[i + 1]?.type);
    if (!refilling) scene = { ...scene, ...roles(scene, events.slice(i + 1), view) };
    return { event, scene };
  });
}

/**
 * Where playback stops for the defender's Done: before the pass that discards what they beat.
 * @param {Scene} before
 * @param {Step[]} steps
 * @returns {number} The number of steps before the gate, or -1 if there is none.
 */
export const gateIn = (before, steps) =>
  steps.findIndex(
    ({ event }, i) =>
      event.type === "done" &&
      steps[i + 1]?.event.type === "discard" &&
      (steps[i - 1]?.scene ?? before).defender === before.seat,
  );
