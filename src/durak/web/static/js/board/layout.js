/** Where all 36 cards lie for a scene on a board of a given size. Pure geometry. */

import { DECK_SIZE, sortHand } from "../cards.js";
import { ASPECT, fan, fitHand } from "./fan.js";

/** @import { Box, Pose } from "./fan.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {"opponent" | "deck" | "discard" | "table" | "hand"} Zone */

/**
 * @typedef {object} Place
 * @property {Zone} zone
 * @property {string | null} card Null when face down.
 * @property {Pose} pose
 * @property {boolean} [buried] Wholly under other cards, so not worth drawing.
 */

const LARGEST_CARD = 138;
/** How far a defence lies from its attack, in card widths: enough to leave the index showing. */
const COVER = { x: 0.33, y: 0.17 };
const PAIR = { width: 1 + COVER.x + 0.16, height: ASPECT + COVER.y + 0.12 };
/** The deck's width with the face-up card sticking out, in card widths. */
const DECK_SPAN = 1.72;
const DECK_EDGES = 5;
const DISCARDS_SHOWING = 8;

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
  const small = ideal * (wide ? 0.6 : 0.62);

  const share = open ? 0.2 + (0.25 * near.length) / (near.length + far.length) : 0.41;
  const nearFit = fitHand(near.length, ideal, { ...across, height: room * share });
  const hand = { ...across, y: height - pad - nearFit.height, height: nearFit.height };
  const farFit = open
    ? fitHand(far.length, ideal * 0.8, { ...across, height: room * (0.65 - share) })
    : { card: small, rows: 1, height: small * ASPECT };

  // An upright phone has no width to spare beside the table, so the piles share the top row.
  const flanking = wide || open;
  const pile = flanking ? Math.min(ideal * 0.72, width * 0.1) : small;
  const deckWidth = pile * DECK_SPAN;
  const inset = deckWidth + 2 * pad;
  const between = { x: inset, width: width - 2 * inset };
  const opponent = { ...(open ? across : between), y: pad, height: farFit.height };
  const top = opponent.y + opponent.height + 14;
  const bottom = hand.y - band - nearFit.card * 0.12;
  const table = { ...(flanking ? between : across), y: top, height: bottom - top };
  const piles = { y: flanking ? (top + bottom - pile * ASPECT) / 2 : pad, height: pile * ASPECT };
  const deck = { ...piles, x: pad, width: deckWidth };
  const discard = { ...piles, x: width - pad - pile * 1.4, width: pile * 1.4 };

  const held = { ...opponent };
  if (!open) held.width = Math.min(opponent.width, small * (1 + 0.42 * far.length));
  held.x += (opponent.width - held.width) / 2;
  const farPoses = fan(far.length, farFit, held, -1);
  const nearPoses = fan(near.length, nearFit, hand, 1);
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
