/** Where all 36 cards lie for a scene on a board of a given size. Pure geometry. */

import { DECK_SIZE, sortHand } from "../cards.js";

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

/** @typedef {"opponent" | "deck" | "discard" | "table" | "hand"} Zone */

/**
 * @typedef {object} Place
 * @property {Zone} zone
 * @property {string | null} card Null when face down.
 * @property {Pose} pose
 * @property {boolean} [buried] Wholly under other cards, so not worth drawing.
 */

/** A card's height over its width. */
export const ASPECT = 1.4;

/** WCAG's smallest target is 24 px; the rest is room for rounding. */
const MIN_STRIP = 24.5;
/** The shares of a card's width and height that hold its corner index. */
const INDEX_WIDTH = 0.3;
const INDEX_HEIGHT = 0.44;
const MIN_CARD = 30;
const WIDEST_STEP = 0.82;
const DEGREES_PER_CARD = 1.5;
const MAX_TILT = 4;
const BACKS_CURVE = -1.7;
const LARGEST_CARD = 138;
/** How far a defence lies from its attack, in card widths: enough to leave the index showing. */
const COVER = { x: 0.33, y: 0.17 };
const PAIR = { width: 1 + COVER.x + 0.16, height: ASPECT + COVER.y + 0.12 };
/** The deck's width with the face-up card sticking out, in card widths. */
const DECK_SPAN = 1.72;
/** The room that a count hanging below a pile needs. */
const BADGE = 14;
/** The narrowest board on which six pairs stay readable between the deck and the discards. */
const FLANKING_WIDTH = 560;
const DECK_EDGES = 5;
const DISCARDS_SHOWING = 8;

/** @param {number} card */
const stripOf = (card) => Math.max(MIN_STRIP, card * INDEX_WIDTH);

/** @param {number} card */
const rowStepOf = (card) => Math.max(MIN_STRIP, card * ASPECT * INDEX_HEIGHT);

/**
 * The largest cards, up to `ideal` wide, that fit `count` of them in the space.
 * @param {number} count
 * @param {number} ideal
 * @param {{width: number, height: number}} space
 */
function fitHand(count, ideal, space) {
  for (let card = Math.floor(ideal); ; card -= 1) {
    const perRow = Math.max(1, Math.floor((space.width - card) / stripOf(card)) + 1);
    const rows = Math.max(1, Math.ceil(count / perRow));
    const height = card * ASPECT + (rows - 1) * rowStepOf(card);
    if (height <= space.height || card <= MIN_CARD) return { card, rows, height };
  }
}

/**
 * @param {number} count
 * @param {{card: number, rows: number}} fit
 * @param {Box} box
 * @param {boolean} backs Held opposite and face down, so it curves the other way and may crowd.
 * @returns {Pose[]}
 */
function fan(count, { card, rows }, box, backs) {
  const perRow = Math.ceil(count / rows);
  const roomy = rows === 1 && (box.width - card) / perRow > 1.3 * stripOf(card);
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
      y: box.y + row * rowStepOf(card) + (side * side - 0.6) * tilt * card * 0.016,
      width: card,
      angle: side * tilt,
      showing: {
        width: last ? card : step,
        height: row < rows - 1 ? rowStepOf(card) : card * ASPECT,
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
function placeTable(table, box, largest) {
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
function placeDeck({ deck_size, face_up }, box) {
  const width = box.height / ASPECT;
  const sideways = {
    x: box.x + (DECK_SPAN - 0.5 - ASPECT / 2) * width,
    y: box.y,
    width,
    angle: 90,
  };
  return Array.from({ length: deck_size }, (_, i) => {
    if (i === 0 && face_up) return { zone: "deck", card: face_up, pose: sideways };
    const rise = Math.floor(i / DECK_EDGES) * width * 0.016;
    const pose = { x: box.x + rise / 2, y: box.y - rise, width, angle: 0 };
    const buried = i < deck_size - 1 && (i + 1) % DECK_EDGES !== 0;
    return { zone: "deck", card: null, pose, buried };
  });
}

/**
 * @param {number} count
 * @param {Box} box
 * @returns {Place[]}
 */
function placeDiscard(count, box) {
  const width = box.height / ASPECT;
  return Array.from({ length: count }, (_, i) => {
    // Sines scatter the pile the same way every time it is drawn.
    const x = box.x + (box.width - width) / 2 + Math.sin(i * 1.7) * width * 0.06;
    const pose = { x, y: box.y, width, angle: Math.sin(i * 2.4 + 1) * 13 };
    return { zone: "discard", card: null, pose, buried: i < count - DISCARDS_SHOWING };
  });
}

/**
 * @param {Scene} scene
 * @param {{width: number, height: number, band: number}} size `band` is left clear above the hand.
 * @param {string} order How hands are sorted.
 * @returns {{zones: Record<Zone, Box>, places: Place[], stacked: boolean}}
 */
export function layout(scene, { width, height, band }, order) {
  const [near, far] = [scene.seat, 1 - scene.seat].map((seat) => {
    const hand = scene.hands[seat];
    const faces = hand.filter((card) => card !== null);
    return [...sortHand(faces, scene.trump, order), ...hand.filter((card) => card === null)];
  });
  const room = height - band;
  const wide = width > 1.15 * room;
  const open = far.some((card) => card !== null);
  const pad = Math.min(14, Math.max(6, width * 0.02));
  const across = { x: pad, width: width - 2 * pad };
  const ideal = Math.min(LARGEST_CARD, width * 0.24, room * (wide ? 0.2 : 0.165));
  // An upright phone has no width to spare beside the table, so there the piles lie above it:
  // in a row of their own if it is tall enough, and otherwise either side of the far hand.
  const flanking = (wide && width >= FLANKING_WIDTH) || open;
  const ownRow = !flanking && room > 1.6 * width;
  const small = ideal * (flanking || ownRow ? 0.58 : 0.5);

  const share = open ? 0.2 + (0.25 * near.length) / (near.length + far.length) : 0.41;
  const nearFit = fitHand(near.length, ideal, { ...across, height: room * share });
  const hand = { ...across, y: height - pad - nearFit.height, height: nearFit.height };
  const farFit = open
    ? fitHand(far.length, ideal * 0.8, { ...across, height: room * (0.65 - share) })
    : { card: small, rows: 1, height: small * ASPECT };

  const pile = flanking ? Math.min(ideal * 0.72, width * 0.1) : ideal * 0.62;
  const deckWidth = pile * DECK_SPAN;
  const inset = deckWidth + 2 * pad;
  const between = { x: inset, width: width - 2 * inset };
  const opponent = { ...(open || ownRow ? across : between), y: pad, height: farFit.height };
  if (!open) opponent.height += BADGE / 2;
  const belowFar = opponent.y + opponent.height + BADGE;
  const pilesTop = ownRow ? belowFar - BADGE : pad;
  const top = flanking ? belowFar : pilesTop + pile * ASPECT + BADGE;
  const raisedTop = hand.y - nearFit.card * (nearFit.rows > 1 ? 0.08 : 0.2);
  const bottom = raisedTop - band;
  const table = { ...(flanking ? between : across), y: top, height: bottom - top };
  const piles = {
    y: flanking ? (top + bottom - pile * ASPECT) / 2 : pilesTop,
    height: pile * ASPECT,
  };
  const deck = { ...piles, x: pad, width: deckWidth };
  const discard = { ...piles, x: width - pad - pile * 1.4, width: pile * 1.4 };

  const held = { ...opponent };
  if (!open) held.width = Math.min(opponent.width, small * (1 + 0.36 * far.length));
  held.x += (opponent.width - held.width) / 2;
  const farPoses = fan(far.length, farFit, held, !open);
  const nearPoses = fan(near.length, nearFit, hand, false);
  /** @type {Place[]} */
  const places = [
    ...placeDeck(scene, deck),
    ...placeTable(scene.table, table, ideal * 0.94),
    ...near.map((card, i) => /** @type {Place} */ ({ zone: "hand", card, pose: nearPoses[i] })),
    ...far.map((card, i) => /** @type {Place} */ ({ zone: "opponent", card, pose: farPoses[i] })),
  ];
  places.push(...placeDiscard(DECK_SIZE - places.length, discard));
  return { zones: { opponent, deck, discard, table, hand }, places, stacked: nearFit.rows > 1 };
}
