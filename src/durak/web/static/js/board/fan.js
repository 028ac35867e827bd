/** Spreading a hand so that every card can be read and touched, in as many rows as that takes. */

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
export function fitHand(count, ideal, space) {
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
 * @param {number} bend 1 curves as a hand held by the viewer, -1 as one held opposite.
 * @returns {Pose[]}
 */
export function fan(count, { card, rows }, box, bend) {
  const perRow = Math.ceil(count / rows);
  const roomy = rows === 1 && (box.width - card) / perRow > 1.3 * stripOf(card);
  const tilt = roomy ? Math.min(MAX_TILT, (DEGREES_PER_CARD * (count - 1)) / 2) : 0;
  const overhang = card * ASPECT * Math.sin((tilt * Math.PI) / 180);
  const step = Math.min(card * WIDEST_STEP, (box.width - card - overhang) / (perRow - 1 || 1));
  const left = box.x + (box.width - card - step * (perRow - 1)) / 2;
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const column = i % perRow;
    const side = count > 1 ? (2 * column) / (perRow - 1) - 1 : 0;
    const last = column === perRow - 1 || i === count - 1;
    return {
      x: left + column * step,
      y: box.y + row * rowStepOf(card) + bend * (side * side - 1) * tilt * card * 0.02,
      width: card,
      angle: bend * side * tilt,
      showing: {
        width: last ? card : step,
        height: row < rows - 1 ? rowStepOf(card) : card * ASPECT,
      },
    };
  });
}
