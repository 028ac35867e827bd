/** How a hand, the table and the piles are laid out in a box. Pure geometry. */

import { sortHand } from "../cards.js";

/** @import { Scene } from "./scene.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Where one card lies. `showing` is the part at its top left that no other card covers.
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} angle In degrees.
 * @property {{width: number, height: number}} [showing]
 */

/** @typedef {{width: number, height: number, band: number}} Size `band` stays clear above the hand. */

/**
 * @typedef {object} Place
 * @property {string} zone "hand", "table", "deck", "discard", or another seat's.
 * @property {string | null} card Null when face down.
 * @property {Pose} pose
 * @property {boolean} [buried] Wholly under other cards, so not worth drawing.
 */

/**
 * @typedef {object} Layout
 * @property {Record<string, Box>} zones In reading order.
 * @property {Place[]} places One for each card of the pack.
 * @property {Record<string, number>} lengths In pixels, for the style sheet.
 * @property {boolean} stacked Whether the near hand takes several rows.
 * @property {boolean} [narrow] Whether the seats have room for given names only.
 * @property {boolean} [terse] Whether the piles have room for their counts, but not their names.
 */

/** @typedef {{card: number, rows: number, height: number, strip: number, rowStep: number}} Fit */

/** A card's height over its width. */
export const ASPECT = 1.4;

/** WCAG's smallest target is 24 px; the rest is room for rounding. */
const MIN_STRIP = 24.5;
/** The shares of a card's width and height that hold its corner index. */
const INDEX_WIDTH = 0.3;
const INDEX_HEIGHT = 0.44;
const MIN_CARD = 30;
const LARGEST_CARD = 138;
const WIDEST_STEP = 0.82;
const DEGREES_PER_CARD = 1.5;
const MAX_TILT = 4;
const BACKS_CURVE = -1.7;
/** How far a defence lies from its attack, in card widths: enough to leave the index showing. */
const COVER = { x: 0.33, y: 0.17 };
const PAIR = { width: 1 + COVER.x + 0.16, height: ASPECT + COVER.y + 0.12 };
/** The deck's width with the face-up card sticking out, in card widths. */
export const DECK_SPAN = 1.72;
/** The room that a count hanging below a pile needs. */
export const BADGE = 14;
/** Wide enough for the words under a pile. */
export const PILE_COLUMN = 84;
const DECK_EDGES = 5;
const DISCARDS_SHOWING = 8;

/**
 * The measures that every layout starts from.
 * @param {Size} size
 */
export function proportions({ width, height, band }) {
  const room = height - band;
  const wide = width > 1.15 * room;
  const pad = Math.min(14, Math.max(6, width * 0.02));
  const ideal = Math.min(LARGEST_CARD, width * 0.24, room * (wide ? 0.2 : 0.165));
  return { room, wide, pad, ideal, across: { x: pad, width: width - 2 * pad } };
}

/**
 * A seat's cards in the order in which they are held.
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} order
 */
export function heldBy({ hands, trump }, seat, order) {
  const faces = hands[seat].filter((card) => card !== null);
  return [...sortHand(faces, trump, order), ...hands[seat].filter((card) => card === null)];
}

/**
 * The largest cards, up to `ideal` wide, that fit `count` of them in the space.
 * @param {number} count
 * @param {number} ideal
 * @param {{width: number, height: number}} space
 * @param {number} [least] How much of each card has to show, if not enough to touch.
 * @returns {Fit}
 */
export function fitHand(count, ideal, space, least = MIN_STRIP) {
  for (let card = Math.floor(ideal); ; card -= 1) {
    const strip = Math.max(least, card * INDEX_WIDTH);
    const rowStep = Math.max(least, card * ASPECT * INDEX_HEIGHT);
    const perRow = Math.max(1, Math.floor((space.width - card) / strip) + 1);
    const rows = Math.max(1, Math.ceil(count / perRow));
    const height = card * ASPECT + (rows - 1) * rowStep;
    if (height <= space.height || card <= MIN_CARD) return { card, rows, height, strip, rowStep };
  }
}

/**
 * @param {number} count
 * @param {Fit} fit
 * @param {Box} box
 * @param {boolean} backs Held opposite and face down, so it curves the other way and may crowd.
 * @returns {Pose[]}
 */
export function fan(count, { card, rows, strip, rowStep }, box, backs) {
  const perRow = Math.ceil(count / rows);
  const roomy = rows === 1 && (box.width - card) / perRow > 1.3 * strip;
  const curve = backs ? BACKS_CURVE : Number(roomy);
  const tilt = curve * Math.min(MAX_TILT, (DEGREES_PER_CARD * (count - 1)) / 2);
  const overhang = card * ASPECT * Math.sin((Math.abs(tilt) * Math.PI) / 180);
  const step = Math.min(card * WIDEST_STEP, (box.width - card - overhang) / (perRow - 1 || 1));
  const left = box.x + (box.width - card - step * (perRow - 1)) / 2;
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const column = i % perRow;
    const side = count > 1 ? (2 * column) / (perRow - 1) - 1 : 0;
    const last = column === perRow - 1 || i === count - 1;
    return {
      x: left + column * step,
      y: box.y + row * rowStep + (side * side - 0.6) * tilt * card * 0.016,
      width: card,
      angle: side * tilt,
      showing: {
        width: last ? card : step,
        height: row < rows - 1 ? rowStep : card * ASPECT,
      },
    };
  });
}

/**
 * @param {Scene["table"]} table
 * @param {Box} box
 * @param {number} largest
 * @returns {Place[]}
 */
export function placeTable(table, box, largest) {
  const [{ card, columns }] = [1, 2, 3]
    .map((rows) => {
      const columns = Math.ceil(table.length / rows);
      const fits = [box.width / columns / PAIR.width, box.height / rows / PAIR.height];
      return { columns, card: Math.min(largest, ...fits), rows };
    })
    // A further row has to earn its place with clearly larger cards.
    .sort((a, b) => b.card * 0.85 ** b.rows - a.card * 0.85 ** a.rows);
  const rows = Math.ceil(table.length / columns);
  return table.flatMap(({ attack, defence }, i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const across = (column - (columns - 1) / 2) * PAIR.width - (1 + COVER.x) / 2;
    const down = (row - (rows - 1) / 2) * PAIR.height - (ASPECT + COVER.y) / 2;
    const [x, y] = [box.x + box.width / 2 + across * card, box.y + box.height / 2 + down * card];
    const over = { x: x + COVER.x * card, y: y + COVER.y * card, width: card, angle: 4 };
    /** @type {Place[]} */
    const pair = [
      { zone: "table", card: attack, pose: { x, y, width: card, angle: -2 } },
      { zone: "table", card: defence, pose: over },
    ];
    return defence ? pair : pair.slice(0, 1);
  });
}

/**
 * @param {Scene} scene
 * @param {Box} box
 * @returns {Place[]}
 */
export function placeDeck({ deck_size, face_up }, box) {
  const width = box.height / ASPECT;
  // Upright rather than across, as custom has it, since a six on its side is also a nine.
  const shown = { x: box.x + width * 0.1, y: box.y, width, angle: -7 };
  return Array.from({ length: deck_size }, (_, i) => {
    if (i === 0 && face_up) return { zone: "deck", card: face_up, pose: shown };
    const rise = Math.floor(i / DECK_EDGES) * width * 0.014;
    const pose = {
      x: box.x + (DECK_SPAN - 1.06) * width + rise / 2,
      y: box.y - rise,
      width,
      angle: 0,
    };
    const buried = i < deck_size - 1 && (i + 1) % DECK_EDGES !== 0;
    return { zone: "deck", card: null, pose, buried };
  });
}

/**
 * @param {number} count
 * @param {Box} box
 * @returns {Place[]}
 */
export function placeDiscard(count, box) {
  const width = box.height / ASPECT;
  return Array.from({ length: count }, (_, i) => {
    // Sines scatter the pile the same way every time it is drawn.
    const x = box.x + (box.width - width) / 2 + Math.sin(i * 1.7) * width * 0.06;
    const pose = { x, y: box.y, width, angle: Math.sin(i * 2.4 + 1) * 13 };
    return { zone: "discard", card: null, pose, buried: i < count - DISCARDS_SHOWING };
  });
}

/**
 * The near hand at the foot of the board, and how far down the table may reach above it.
 * @param {(string | null)[]} cards
 * @param {Size} size
 * @param {number} share Of the board's height, at most.
 */
export function placeHand(cards, size, share) {
  const { room, pad, ideal, across } = proportions(size);
  const fit = fitHand(cards.length, ideal, { ...across, height: room * share });
  const box = { ...across, y: size.height - pad - fit.height, height: fit.height };
  const stacked = fit.rows > 1;
  return {
    box,
    stacked,
    places: placesIn("hand", cards, fan(cards.length, fit, box, false)),
    clearTo: box.y - fit.card * (stacked ? 0.08 : 0.2) - size.band,
  };
}

/**
 * @param {string} zone
 * @param {(string | null)[]} cards
 * @param {Pose[]} poses
 * @returns {Place[]}
 */
export const placesIn = (zone, cards, poses) =>
  cards.map((card, i) => ({ zone, card, pose: poses[i] }));
