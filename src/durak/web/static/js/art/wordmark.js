/** The game's name, lettered with a broad pen, and the sprig that goes with it. */

import { grass, LEAF, ROWAN } from "./back.js";
import { at, GOLD, line, mirror, oval, patch, picture, RED, WINE } from "./brush.js";

const A = "M-24 48q7 3 10-6L3 0l12 48M8 48h13M-9 31h19M3 0Q-8-1-11 6";
const K = "M-19 0h14M-12 0v48M-19 48h14M-12 25C4 22 2 0 18 0v5M-5 22C10 24 4 48 20 48";

/** The pen's path for each letter, 48 high and centred on x = 0. */
const WORDS = {
  latin: [
    "M-21 0H-2C24 0 24 48-2 48h-19M-13 0v48",
    "M-20 0h14M-13 0v34C-13 53 8 52 13 36M6 0h13M13 0v48h7",
    "M-20 0H0C20 0 20 25-2 25h-11M-13 0v48M-20 48h14M-2 25C10 28 4 48 20 48",
    A,
    K,
  ],
  cyrillic: [
    "M-9 0h27M11 0v48M-2 0C-3 22-6 38-14 48M-20 58V48h38v10",
    "M-20 0h13M-14 0 2 34M9 0h12M16 0 3 36C-2 52-12 52-15 43",
    "M-18 0H1C23 0 23 28 0 28h-11M-11 0v48M-18 48h16",
    A,
    K,
  ],
};

/** A broad nib is a thin one drawn several times side by side. @type {(d: string, colour: string) => string} */
const nib = (d, colour) =>
  [-3, -1.5, 0, 1.5, 3].map((x) => at(x, -x / 6, line(d, colour, 2.6))).join("");

const SPRIG =
  mirror(
    line("M6 1C18 8 26-6 40-2S60 5 78 0", GOLD, 1),
    at(12, 2, LEAF, 72, 0.7),
    at(30, -2, grass(GOLD), 100, 0.7),
    at(44, -1, grass(RED), 48, 0.55),
    at(56, 2, grass(GOLD), 88, 0.45),
    patch(oval(78, 0, 1.8), RED),
  ) + ROWAN;

/** Both scripts are drawn, and the page's language shows one. */
export function wordmark() {
  const words = Object.entries(WORDS).map(([script, letters]) => {
    const word = letters.map((d, n) =>
      at(n * 51 - 102, 0, at(2, 2.5, nib(d, WINE)) + nib(d, GOLD)),
    );
    return `<g class="${script}">${word.join("")}</g>`;
  });
  return picture("wordmark", "-150 -8 300 100", words.join("") + at(0, 74, SPRIG, 0, 1.55));
}
