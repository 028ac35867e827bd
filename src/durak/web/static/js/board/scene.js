/** A scene is what lies on the table at one instant; events lead from one scene to the next. */

import { DECK_SIZE } from "../cards.js";

/** @import { GameEvent, Pair, View } from "../connection/types.js" */

/**
 * @typedef {object} Scene
 * @property {number} seat The seat drawn at the bottom.
 * @property {(string | null)[][]} hands By seat; null is a card face down.
 * @property {Pair[]} table
 * @property {string} trump Empty until the deal.
 * @property {string | null} face_up
 * @property {number} deck_size Counts the face-up card. Cards not accounted for are discarded.
 */

/** @param {number} count */
const faceDown = (count) => Array.from({ length: count }, () => null);

/**
 * @param {number} seat
 * @returns {Scene}
 */
export function undealt(seat) {
  return { seat, hands: [[], []], table: [], trump: "", face_up: null, deck_size: DECK_SIZE };
}

/**
 * @param {Pick<View, "seat" | "hand" | "hand_sizes" | "table" | "trump" | "face_up" | "deck_size">} view
 * @param {string[][]} [hands] Both hands, to show them open.
 * @returns {Scene}
 */
export function sceneOf({ seat, hand, hand_sizes, table, trump, face_up, deck_size }, hands) {
  const seen = hand_sizes.map((size, owner) => (owner === seat ? hand : faceDown(size)));
  return { seat, hands: hands ?? seen, table, trump, face_up, deck_size };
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
 * @param {Scene} scene
 * @param {number} seat
 * @param {string[]} cards
 * @param {number} count
 */
function adding(scene, seat, cards, count) {
  const added = seat === scene.seat ? cards : faceDown(count);
  return scene.hands.with(seat, [...scene.hands[seat], ...added]);
}

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @returns {Scene}
 */
export function after(scene, event) {
  switch (event.type) {
    case "deal":
      return sceneOf({ ...event, seat: scene.seat, table: [] });
    case "attack":
    case "transfer": {
      const table = [...scene.table, ...event.cards.map((attack) => ({ attack, defence: null }))];
      return { ...scene, table, hands: without(scene, event.seat, event.cards) };
    }
    case "defend": {
      const beaten = { attack: event.attack, defence: event.card };
      const table = scene.table.map((pair) => (pair.attack === event.attack ? beaten : pair));
      return { ...scene, table, hands: without(scene, event.seat, [event.card]) };
    }
    case "pickup": {
      const hands = adding(scene, event.seat, event.cards, event.cards.length);
      return { ...scene, table: [], hands };
    }
    case "discard":
      return { ...scene, table: [] };
    case "draw": {
      const deck_size = scene.deck_size - event.count;
      const hands = adding(scene, event.seat, event.cards, event.count);
      return { ...scene, hands, deck_size, face_up: deck_size ? scene.face_up : null };
    }
    default:
      return scene;
  }
}
