/** Suit signs, rank letters and pip layouts, all paths so that no device's fonts can change them. */

/**
 * Each sign fills a square from -10 to 10.
 * @type {Record<string, string>}
 */
export const SUITS = {
  c: "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1 3.9Q1.2 8 4 10h-8Q-1.2 8-1 3.9A4.7 4.7 0 1 1-3.7-2.4 4.7 4.7 0 0 1 0-10z",
  d: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5z",
  h: "M0 10C-2.5 5-9.6 1.2-9.6-4.4c0-6.2 8-7.2 9.6-1 1.6-6.2 9.6-5.2 9.6 1C9.6 1.2 2.5 5 0 10z",
  s: "M0-10.4C2.5-5.6 9.2-2.8 9.2 2.2c0 5-6.2 5.8-8.3 1.8Q1.1 8.2 3.9 10h-7.8Q-1.1 8.2-.9 4C-3 8-9.2 7.2-9.2 2.2c0-5 6.7-7.8 9.2-12.6z",
};

/**
 * Pen strokes, centred on x = 0, from y = 0 down to 23.
 * @type {Record<string, string>}
 */
export const LETTERS = {
  6: "M5.5 1C-2-2.2-7.3 3-7.3 15.8a7.3 7.3 0 1 0 14.6 0 7.3 7.3 0 1 0-14.6 0",
  7: "M-7.3 3.5V0H7.3C2 7.5-1 14-1.8 23",
  8: "M0 10.4a6.2 5.3 0 1 0 0-10.6 6.2 5.3 0 1 0 0 10.6 7.3 6.4 0 1 0 0 12.8 7.3 6.4 0 1 0 0-12.8",
  9: "M-5.5 22C2 25.2 7.3 20 7.3 7.2a7.3 7.3 0 1 0-14.6 0 7.3 7.3 0 1 0 14.6 0",
  10: "M-9.6 2.2-7.2 0v23M-.6 7.5c0-10.3 10-10.3 10 0v8c0 10.3-10 10.3-10 0z",
  J: "M-1 0h9M3.8 0v16.5c0 9-11.3 9-11.3.5",
  Q: "M0-.2c-10.6 0-10.6 22.4 0 22.4S10.6-.2 0-.2M0 15.5c3 2 4 8.5 8.6 8.5",
  K: "M-8.5 0h5M-6 0v23M-8.5 23h5M4 0h4M6.5 0-6 14M-1 9.5 7 23M4.5 23h4",
  A: "M-7 23 0 0l7 23M-4.4 15.8h8.8M-9.2 23h4.6M4.6 23h4.6",
  В: "M-8 0H0c7.6 0 7.6 10.6 0 10.6h-5.4 6c9.2 0 9.2 12.4 0 12.4H-8M-5.4 0v23",
  Д: "M-4.5 0H7.5M5.5 0v20M-2.5 0c0 9-.8 15-4 20M-8.7 24v-4H8.7v4",
  Т: "M-8.2 4.5V0H8.2v4.5M0 0v23M-3.5 23h7",
};

/** @type {Record<string, string>} */
export const RUSSIAN_RANKS = { J: "В", Q: "Д", K: "K", A: "Т" };

/**
 * Where the pips stand, as [x, y] from the middle of the card. Those below it are upside down.
 * @type {Record<string, [number, number][]>}
 */
export const PIPS = {
  6: [...columns(-41, 0, 41)],
  7: [...columns(-41, 0, 41), [0, -20.5]],
  8: [...columns(-41, 0, 41), [0, -20.5], [0, 20.5]],
  9: [...columns(-47, -18.5, 18.5, 47), [0, 0]],
  10: [...columns(-47, -14, 14, 47), [0, -30.5], [0, 30.5]],
};

/** @type {(...rows: number[]) => [number, number][]} */
function columns(...rows) {
  return rows.flatMap((y) => [
    [-10.4, y],
    [10.4, y],
  ]);
}
