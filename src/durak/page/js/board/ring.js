/** Where every card lies at a table of three or more: the others sit along the far side. Pure geometry. */

import {
  ASPECT,
  BADGE,
  DECK_SPAN,
  fan,
  fitHand,
  heldBy,
  PILE_COLUMN,
  placeDeck,
  placeDiscard,
  placeHand,
  placesIn,
  placeTable,
  proportions,
} from "./geometry.js";

/** @import { Box, Layout, Place, Size } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

const WIDEST_SEAT = 230;
const FACE = { least: 34, most: 92 };
/** The lines under a face, for its name and its part, each as a share of the lettering's size. */
const PLAQUE_LINES = 2.7;
/** The width of a given name with its animal's, in the lettering's size. */
const FULL_NAME = 9;
const BACKS_SHOWING = 6;
/** Open cards at another seat are only read, never touched. */
const OPEN_STRIP = 10;
/** The share of a seat's width that keeps its open cards apart from its neighbours'. */
const OPEN_GAP = 0.16;
/** An open hand gets width for its cards, and this many more for the face above them. */
const SEAT_WEIGHT = 5;

/** Clockwise from the near seat, which on the board is from left to right. @param {Scene} scene */
export const othersOf = ({ seat, hands }) =>
  hands.slice(1).map((_, i) => (seat + 1 + i) % hands.length);

/** @param {number} seat */
export const zoneOf = (seat) => `seat-${seat}`;

/**
 * A hand face down: a small fan held beside the face.
 * @param {string} zone
 * @param {number} count
 * @param {Box} box
 * @param {number} face
 * @returns {Place[]}
 */
function placeBacks(zone, count, box, face) {
  const width = face * 0.44;
  const showing = Math.min(count, BACKS_SHOWING);
  return Array.from({ length: count }, (_, i) => {
    const side = Math.max(0, i - (count - showing)) - (showing - 1) / 2;
    const x = box.x + box.width / 2 + face * 0.26 + side * width * 0.06;
    const pose = { x, y: box.y + face * 0.26, width, angle: 6 + side * 6 };
    return { zone, card: null, pose, buried: i < count - showing };
  });
}

/**
 * @param {Scene} scene
 * @param {Size} size
 * @param {string} order
 */
function placeSeats(scene, size, order) {
  const { room, pad, ideal, across } = proportions(size);
  const seats = othersOf(scene);
  const hands = seats.map((seat) => heldBy(scene, seat, order));
  const open = hands.some((hand) => hand.some((card) => card !== null));
  const span = open ? across.width : Math.min(across.width, WIDEST_SEAT * seats.length);
  const even = span / seats.length;
  const largest = Math.min(FACE.most, even * 0.6, room * (open ? 0.075 : 0.125));
  const face = Math.max(FACE.least, largest);
  const letter = Math.min(15, Math.max(11, face * 0.22));
  const plaque = face + letter * PLAQUE_LINES;
  const least = Math.min(even, face + 20);
  const weights = hands.map((hand) => (open ? hand.length && hand.length + SEAT_WEIGHT : 1));
  const spare = (span - least * seats.length) / weights.reduce((sum, weight) => sum + weight);

  /** @type {Record<string, Box>} */
  const zones = {};
  let x = across.x + (across.width - span) / 2;
  const places = seats.flatMap((seat, i) => {
    const [zone, cards, width] = [zoneOf(seat), hands[i], least + spare * weights[i]];
    // Where there is height to spare, the outer seats come round the table a little.
    const side = (2 * i + 1) / seats.length - 1;
    const drop = open ? 0 : side ** 2 * Math.min(face * 0.6, Math.max(0, room - 420) * 0.14);
    const box = { x, y: pad + drop, width, height: plaque };
    zones[zone] = box;
    x += width;
    if (!open) return placeBacks(zone, cards.length, box, face);
    const gap = width * OPEN_GAP;
    const space = {
      x: box.x + gap / 2,
      y: box.y + plaque,
      width: width - gap,
      height: room * 0.17,
    };
    const fit = fitHand(cards.length, ideal * 0.62, space, OPEN_STRIP);
    if (cards.length) box.height += fit.height;
    return placesIn(zone, cards, fan(cards.length, fit, space, false));
  });
  const bottom = Math.max(...Object.values(zones).map((box) => box.y + box.height));
  // The face makes way for the fan beside it, so that the two are centred together.
  const lengths = { face, letter, aside: open ? 0 : face * 0.27 };
  return { zones, places, bottom, open, lengths, narrow: open || even < letter * FULL_NAME };
}

/**
 * Shares the space between the seats and the near hand among the deck, the discards and the table.
 * @param {Box} middle
 * @param {Size} size
 * @param {boolean} open
 * @returns {Record<"deck" | "discard" | "table", Box>}
 */
function shareMiddle(middle, size, open) {
  const { room, wide, pad, ideal } = proportions(size);
  const { x, y, width, height } = middle;
  /** @type {(card: number, top: number) => {deck: Box, discard: Box}} */
  const eitherSide = (card, top) => ({
    deck: { x, y: top, width: card * DECK_SPAN, height: card * ASPECT },
    discard: { x: x + width - card * ASPECT, y: top, width: card * ASPECT, height: card * ASPECT },
  });
  if (wide || open) {
    const card = Math.min(ideal * 0.72, size.width * 0.1);
    const inset = card * DECK_SPAN + 2 * pad;
    const table = { ...middle, x: x + inset, width: width - 2 * inset };
    return { ...eitherSide(card, y + (height - card * ASPECT - BADGE) / 2), table };
  }
  // A tall phone has a row to spare for the piles. On a short one they share a column.
  if (room > 1.5 * size.width) {
    const row = ideal * 0.6 * ASPECT + BADGE;
    const table = { ...middle, y: y + row, height: height - row };
    return { ...eitherSide(ideal * 0.6, y), table };
  }
  const card = Math.min(ideal * 0.54, (height / 2 - BADGE - pad) / ASPECT);
  const pile = { x, width: Math.max(card * DECK_SPAN, PILE_COLUMN), height: card * ASPECT };
  return {
    deck: { ...pile, y: y + height / 2 - pile.height - BADGE - pad },
    discard: { ...pile, y: y + height / 2 + pad / 2 },
    table: { ...middle, x: x + pile.width + pad, width: width - pile.width - pad },
  };
}

/**
 * @param {Scene} scene
 * @param {Size} size
 * @param {string} order How hands are sorted.
 * @returns {Layout}
 */
export function layout(scene, size, order) {
  const { ideal, across } = proportions(size);
  const seats = placeSeats(scene, size, order);
  const near = heldBy(scene, scene.seat, order);
  const openShare = near.length ? 0.24 : 0;
  // A line is left beneath the near hand for its own part.
  const above = { ...size, height: size.height - seats.lengths.letter };
  const hand = placeHand(near, above, seats.open ? openShare : 0.34);
  const middle = { ...across, y: seats.bottom + 2, height: hand.clearTo - seats.bottom - 2 };
  const { deck, discard, table } = shareMiddle(middle, size, seats.open);
  const places = [
    ...placeDeck(scene, deck),
    ...placeTable(scene.table, table, ideal * 0.94),
    ...hand.places,
    ...seats.places,
  ];
  places.push(...placeDiscard(scene.pack - places.length, discard));
  const zones = { ...seats.zones, deck, discard, table, hand: hand.box };
  return { zones, places, stacked: hand.stacked, lengths: seats.lengths, narrow: seats.narrow };
}
