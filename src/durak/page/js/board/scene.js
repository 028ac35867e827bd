/** A scene is what lies on the table at one instant; events lead from one scene to the next. */

import { ownSeat } from "../cards.js";

/** @import { GameEvent, Pair, View } from "../connection/types.js" */

/**
 * @typedef {object} Scene
 * @property {number} seat The seat drawn at the bottom.
 * @property {(string | null)[][]} hands By seat; null is a card face down.
 * @property {Pair[]} table
 * @property {string} trump Empty until the deal.
 * @property {string | null} face_up
 * @property {number} deck_size Counts the face-up card.
 * @property {number} pack How many cards are in use. Those not accounted for are discarded.
 * @property {boolean} teams
 * @property {boolean} taking
 * @property {number | null} attacker Null, like the next two, while it is not known.
 * @property {number | null} defender
 * @property {number | null} to_move
 * @property {number[]} passed The seats that have passed since a card was last laid.
 * @property {number[]} out In the order in which they went out.
 * @property {{seat: number, card: string} | null} [shown] A trump that is being held up.
 * @property {People} [people]
 * @property {boolean} [onlooker] The near seat is somebody else's, and its cards are face down.
 */

/** @typedef {(string | null)[]} People Only in a room: each seat's person, or null for a computer. */

/**
 * A released version stored rules without the later fields.
 * @typedef {{seats?: number, pack?: number, teams?: boolean, people?: People,
 *   onlooker?: boolean}} Seating
 */

export const NO_ROLES = { attacker: null, defender: null, to_move: null };

/** @param {number} count */
const faceDown = (count) => Array.from({ length: count }, () => null);

/** @param {{table: Pair[]}} scene */
export const openAttacks = ({ table }) =>
  table.filter((pair) => !pair.defence).map((pair) => pair.attack);

/**
 * @param {number} seat
 * @param {Seating} [rules]
 * @returns {Scene}
 */
export function undealt(seat, { seats = 2, pack = 36, teams = false, people, onlooker } = {}) {
  return {
    ...NO_ROLES,
    ...(people && { people }),
    ...(onlooker && { onlooker }),
    seat,
    hands: Array.from({ length: seats }, () => []),
    table: [],
    trump: "",
    face_up: null,
    deck_size: pack,
    pack,
    teams,
    taking: false,
    passed: [],
    out: [],
  };
}

/** @param {{hand: string[], hand_sizes: number[]}} seen @param {number | null} seat */
const handsSeen = ({ hand, hand_sizes }, seat) =>
  hand_sizes.map((size, owner) => (owner === seat ? hand : faceDown(size)));

/**
 * @param {View} view
 * @param {string[][]} [hands] Every hand, to show them open.
 * @returns {Scene}
 */
export function sceneOf(view, hands) {
  const { seat, table, trump, face_up, deck_size, taking, attacker, defender, to_move } = view;
  const empty = undealt(seat, view.rules);
  return {
    ...empty,
    ...{ table, trump, face_up, deck_size, taking },
    ...(view.outcome ? NO_ROLES : { attacker, defender, to_move }),
    hands: hands ?? handsSeen(view, ownSeat(empty)),
    out: view.out ?? [],
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string[]} cards
 */
function without({ hands }, seat, cards) {
  const kept = hands[seat].filter((card) => card === null || !cards.includes(card));
  return hands.with(seat, kept.slice(0, hands[seat].length - cards.length));
}

/**
 * @param {Scene} before
 * @param {GameEvent} event
 * @param {boolean} [open] Whether every hand is face up.
 * @returns {Scene}
 */
export function after(before, event, open = false) {
  const scene = before.shown ? { ...before, shown: null } : before;
  /** @type {(seat: number, cards: string[], count: number) => Scene["hands"]} */
  const adding = (seat, cards, count) => {
    const added = open || seat === ownSeat(scene) ? cards : faceDown(count);
    return scene.hands.with(seat, [...scene.hands[seat], ...added]);
  };
  const cleared = { ...scene, ...NO_ROLES, table: [], taking: false, passed: [] };
  switch (event.type) {
    case "deal": {
      const { trump, face_up, deck_size } = event;
      return { ...scene, trump, face_up, deck_size, hands: handsSeen(event, ownSeat(scene)) };
    }
    case "attack":
    case "transfer": {
      const table = [...scene.table, ...event.cards.map((attack) => ({ attack, defence: null }))];
      const hands = without(scene, event.seat, event.cards);
      const turned = event.type === "transfer" && { attacker: event.seat, defender: null };
      return { ...scene, ...turned, table, hands, passed: scene.taking ? scene.passed : [] };
    }
    case "show": {
      const { seat, card } = event;
      return { ...scene, attacker: seat, defender: null, passed: [], shown: { seat, card } };
    }
    case "defend": {
      const beaten = { attack: event.attack, defence: event.card };
      const table = scene.table.map((pair) => (pair.attack === event.attack ? beaten : pair));
      return { ...scene, table, hands: without(scene, event.seat, [event.card]) };
    }
    case "take":
      return { ...scene, taking: true };
    case "done":
      return { ...scene, passed: [...scene.passed, event.seat] };
    case "pickup":
      return { ...cleared, hands: adding(event.seat, event.cards, event.cards.length) };
    case "discard":
      return cleared;
    case "draw": {
      const deck_size = scene.deck_size - event.count;
      const hands = adding(event.seat, event.cards, event.count);
      return { ...scene, hands, deck_size, face_up: deck_size ? scene.face_up : null };
    }
    case "out":
      return { ...scene, out: [...scene.out, event.seat] };
    default:
      return scene;
  }
}
