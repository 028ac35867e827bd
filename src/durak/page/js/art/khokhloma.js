/** The card back and the game's name, in the manner of Khokhloma: berries, leaves and curling grass. */

import {
  at,
  daisy,
  dots,
  fan,
  GOLD,
  GREEN,
  group,
  line,
  mirror,
  OCHRE,
  oval,
  patch,
  picture,
  RED,
  WINE,
} from "./brush.js";

const LACQUER = "#1c1012";
const SCARLET = "#e23a2a";

/** One tapering stroke of the brush, growing from the origin. @type {(colour: string) => string} */
const blade = (colour) => patch("M0 0C0-7 2-13 7-14c3 0 3 4 0 4C3-9 1-5 0 0z", colour);

/** @type {(colour: string) => string} */
export const grass = (colour) =>
  at(0, 0, blade(colour), -22, 0.8) +
  at(0, 0, blade(colour), 12) +
  at(0, 0, blade(colour), 48, 0.72);

/** A notched leaf that grows upwards from the origin. */
const LEAF =
  mirror(patch("M0 0C5 0 8-3 7.5-7L5.5-6.5Q8-10 6-13L4-11.5Q4-16 0-19z", GOLD)) +
  line("M0 0v-14M0-3l4-2M0-3l-4-2M0-7l3.5-3M0-7l-3.5-3", RED, 0.7);

const BERRIES = [
  [0, 0],
  [5.4, 0],
  [-5.4, 0],
  [2.7, 4.7],
  [-2.7, 4.7],
  [2.7, -4.7],
  [-2.7, -4.7],
];

const ROWAN =
  patch(BERRIES.map(([x = 0, y = 0]) => oval(x, y, 2.5)).join(""), SCARLET) +
  patch(BERRIES.map(([x = 0, y = 0]) => oval(x - 0.6, y - 0.6, 0.7)).join(""), GOLD);

const STRAWBERRY =
  patch("M0 8C-9 1-6-5 0-5S9 1 0 8z", SCARLET) +
  dots("M-3-1h6.1M-1.5 2h3.1M0 5h.1", GOLD, 1, 3) +
  patch("M0-7l5 2-3 1-2 2-2-2-3-1z", GREEN);

/** Drawn about the middle of the card. */
export function lacquerwork() {
  const quarter = [
    line("M0-20C2-34 12-36 22-36s16-8 13-15-17-8-19 1", GOLD, 1.4),
    line("M20-6c10-2 16-10 14-19", GOLD, 1.1),
    at(23.5, -47, ROWAN, 10, 0.95),
    at(14, -34, LEAF, 118, 0.85),
    at(6, -30, grass(GOLD), -8, 0.95),
    at(29, -37, grass(SCARLET), 100, 0.7),
    at(34, -52, grass(GOLD), -20, 0.5),
    at(15, -52, grass(SCARLET), -80, 0.6),
    at(26, -8, grass(GOLD), 50, 0.8),
    dots("M31-19l-5 3", SCARLET, 3.6, 5),
    patch(oval(34, -25, 2), SCARLET),
  ];
  const half =
    mirror(...quarter) + at(0, -49, STRAWBERRY, 180, 0.95) + line("M0-20v-24", GOLD, 0.9);
  const eighths = [0, 45, 90, 135, 180, 225, 270, 315];
  const petal = "M0 0C-10-9-7-17 0-21 7-17 10-9 0 0z";
  return [
    `<rect x="-46" y="-66" width="92" height="132" rx="4" fill="${RED}"/>`,
    `<rect x="-41.5" y="-61.5" width="83" height="123" rx="2" fill="${LACQUER}" stroke="${GOLD}" stroke-width=".9"/>`,
    dots("M-43.8-63.8h87.6v127.6h-87.6z", GOLD, 1.6, 3.985),
    half,
    group("scale(1 -1)", half),
    group("rotate(22.5)scale(.95)", fan(eighths, patch(petal, OCHRE))),
    fan(
      eighths,
      `<path d="${petal}" fill="${SCARLET}" stroke="${GOLD}" stroke-width=".8"/>`,
      line("M0-10v-6", GOLD, 1),
    ),
    patch(oval(0, 0, 8), LACQUER),
    daisy(0, 0, 7, GOLD, SCARLET),
  ].join("");
}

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
