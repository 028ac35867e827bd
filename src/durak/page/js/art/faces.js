/**
 * What the twelve court figures share. A figure is drawn about the middle of its face: the hat
 * may rise to y = -74, the belt hides everything below 76, and the free hand is near (64, 46).
 */

import {
  at,
  band,
  dots,
  GOLD,
  group,
  INK,
  line,
  mirror,
  oval,
  patch,
  SHADE,
  SKIN,
  shape,
  WHITE,
} from "./brush.js";

const BLUSH = "#f5a592";
const LIPS = "#c9303a";

export const BROWS = {
  arched: "M4-10q7-6 14 0",
  level: "M4-9q6-4 14-2",
  stern: "M4-7q7-6 14-5",
  raised: "M4-12q8-4 14 2",
};

export const MOUTHS = {
  bow:
    patch("M-6.5 18q4-3.5 6.5-1.5 2.5-2 6.5 1.5-6.5 9-13 0z", LIPS) +
    line("M-7 17.8q7 3 14 0", "#7d1620", 0.9),
  grin: shape("M-9 16q9 3 18-1-2 9-9 9t-9-8z", WHITE),
  smirk: line("M-6 19q7 3 13-2") + line("M-2 23.5q3 1 5-.5", SHADE),
  firm: line("M-6 19.5q6 1.5 12 0") + line("M-2.5 23.5h5", SHADE),
  bearded: patch("M-7 19.5h14q-2 5-7 5t-7-5z", "#b5494a"),
};

/** @type {(iris: string, gaze: number) => string} */
const eye = (iris, gaze) =>
  patch("M-6 0q6-7 12 0-6 5.5-12 0z", WHITE) +
  patch(oval(gaze, -0.5, 3.1), iris) +
  patch(oval(gaze, -0.5, 1.7), INK) +
  patch(oval(gaze - 1, -1.5, 0.8), WHITE) +
  line("M-6 0q6-7.5 12 0", INK, 1.8);

/**
 * @typedef {object} Look
 * @property {string} iris
 * @property {string} brows one of BROWS
 * @property {string} hair the colour of the brows
 * @property {string} mouth one of MOUTHS
 * @property {number} turn how far the face is turned to our right, from -3 to 3
 * @property {number} [weight] how bushy the brows are
 * @property {string} [beard] drawn under the mouth
 * @property {string} [moustache] drawn over it
 * @property {boolean} [wink]
 * @property {boolean} [laughing] Both eyes are shut.
 */

/** @param {Look} look */
export function face({
  iris,
  brows,
  hair,
  mouth,
  turn,
  weight = 1.7,
  beard = "",
  moustache = "",
  wink,
  laughing,
}) {
  const shut = line("M-6 0q6-4 12 1", INK, 2);
  const open = laughing ? line("M-6 1q6-7 12 0", INK, 2) : eye(iris, turn / 2);
  const nose = line("M2.5-3q0 7 3 12-2 3.5-7 2", SHADE);
  return [
    shape("M-24-10C-25 14-14 31 0 31S25 14 24-10C23-36-23-36-24-10z", SKIN),
    patch(oval(turn / 2 - 13.5, 10, 5.5, 5) + oval(turn / 2 + 13.5, 10, 5.5, 5), BLUSH),
    beard,
    group(
      `translate(${turn})`,
      at(-10.5, -1, open),
      at(10.5, -1, wink ? shut : open),
      mirror(line(brows, hair, weight)),
      group(`scale(${turn < 0 ? -1 : 1} 1)`, nose),
      mouth,
      moustache,
    ),
  ].join("");
}

export const NECK = shape("M-10 20v14l-8 6q18 20 36 0l-8-6V20z", SKIN);

export const EARS = mirror(shape(oval(24, 3, 4.5, 7), SKIN));

/** It sweeps out to the left, where it meets the other head's shoulder. @type {(colour: string) => string} */
export const cloak = (colour) =>
  shape("M0 34C-72 32-60 66-116 72v10H78C80 40 50 34 0 34z", colour) +
  dots("M-60 56q-14 12-38 16", GOLD, 3.5, 7);

/** @type {(colour: string) => string} */
export const shoulders = (colour) =>
  shape("M-14 31C-34 40-64 36-70 82H70C64 36 34 40 14 31z", colour);

/** A raised forearm whose fist closes on whatever stands at x = 68. @type {(sleeve: string, cuff?: string) => string} */
export const arm = (sleeve, cuff = GOLD) =>
  shape("M56 55 32 82h46q4-12-2-21z", sleeve) +
  band("M58 57l16 5", cuff, 6) +
  shape("M59 53q-4-10 2-16 3-3 7-1 9-2 9 4 2 3 0 5 1 8-5 11z", SKIN) +
  line("M76 42h-8M76 47h-8M62 42l6-5", SHADE, 1.2);

/** A plait that hangs from the origin. @type {(colour: string, links: number) => string} */
export const plait = (colour, links) =>
  shape(
    Array.from({ length: links }, (_, n) => {
      const y = (links - n - 1) * 9;
      return `M0 ${y + 12}q-11-3-7-14 8 4 7 14zM0 ${y + 8}q11-3 7-14-8 4-7 14z`;
    }).join(""),
    colour,
  );

/** Hair parted in the middle. @type {(colour: string) => string} */
export const parting = (colour) =>
  mirror(shape("M0-30v9C6-12 18-14 23 2c8-12 6-34-23-32z", colour));

/** A fur's texture: short strokes across a path. @type {(d: string, colour: string, depth: number) => string} */
export const nap = (d, colour, depth) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${depth}" stroke-linecap="butt" stroke-dasharray="1.2 4"/>`;

/** @type {(d: string, colour: string, tips: string, depth: number) => string} */
export const fur = (d, colour, tips, depth) => band(d, colour, depth) + nap(d, tips, depth * 0.55);
