/** Our own deck. A card is 100 by 140 units, drawn about its middle. */

import { onDemand } from "../loader.js";
import {
  at,
  CLOTH,
  dots,
  fan,
  GOLD,
  INK,
  line,
  mirror,
  OCHRE,
  oval,
  patch,
  picture,
} from "./brush.js";
import { grass, lacquerwork } from "./khokhloma.js";

/**
 * Each sign fills a square from -10 to 10.
 * @type {Record<string, string>}
 */
const SUITS = {
  c: "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1 3.9Q1.2 8 4 10h-8Q-1.2 8-1 3.9A4.7 4.7 0 1 1-3.7-2.4 4.7 4.7 0 0 1 0-10z",
  d: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5z",
  h: "M0 10C-2.5 5-9.6 1.2-9.6-4.4c0-6.2 8-7.2 9.6-1 1.6-6.2 9.6-5.2 9.6 1C9.6 1.2 2.5 5 0 10z",
  s: "M0-10.4C2.5-5.6 9.2-2.8 9.2 2.2c0 5-6.2 5.8-8.3 1.8Q1.1 8.2 3.9 10h-7.8Q-1.1 8.2-.9 4C-3 8-9.2 7.2-9.2 2.2c0-5 6.7-7.8 9.2-12.6z",
};

/**
 * Pen strokes, so that no device's fonts can change them: centred on x = 0, from y = 0 to 23.
 * @type {Record<string, string>}
 */
const LETTERS = {
  2: "M-7 6C-7-2.4 7-2.4 7 6 7 12-4 15.5-7.3 23H7.3v-3",
  3: "M-6.6 3V0h13L-1.4 9C10 7.6 10 23.2 0 23.2q-5.6 0-7.3-4.4",
  4: "M3.6 23V0L-8 16H8.4",
  5: "M6.2 0H-4.8L-6.2 10.6C-1 6 7.3 8.4 7.3 15.6S-3.6 26.6-7.3 19.4",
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
const RUSSIAN_RANKS = { J: "В", Q: "Д", K: "K", A: "Т" };

/**
 * Where the pips stand, as [x, y] from the middle of the card. Those below it are upside down.
 * @type {Record<string, [number, number][]>}
 */
const PIPS = {
  2: [
    [0, -41],
    [0, 41],
  ],
  3: [
    [0, -41],
    [0, 0],
    [0, 41],
  ],
  4: [...columns(-41, 41)],
  5: [...columns(-41, 41), [0, 0]],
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

const BOX = "-50 -70 100 140";
const PAPER = '<rect class="card-paper" x="-49.5" y="-69.5" width="99" height="139" rx="6.5"/>';
// The frame keeps the pips apart from the index's sign, which would otherwise be counted with them.
const PIP_PANEL = '<rect class="card-panel" x="-21" y="-60" width="42" height="120" rx="4"/>';

/** The twelve figures by rank and suit. @type {Record<string, Record<string, () => string[]>> | undefined} */
let figures;

/** Each card is parsed once and cloned after that. @type {Map<string, SVGSVGElement>} */
const drawn = new Map();

/** Faces drawn before the figures came, with their cards. @type {[SVGSVGElement, string][]} */
let unfinished = [];

/**
 * Play does not wait for the figures: until they arrive, a court has its index. Each face that
 * lacks its figure asks again, so a failed fetch is not final.
 */
export async function loadFigures() {
  if (figures) return;
  const arrived = await onDemand(() => import("./figures.js")).catch(() => null);
  if (!arrived || figures) return;
  figures = arrived.FIGURES;
  drawn.clear();
  for (const [face, card] of unfinished) face.replaceChildren(...cardFace(card).childNodes);
  unfinished = [];
}

/** @type {(key: string, draw: () => SVGSVGElement) => SVGSVGElement} */
function copyOf(key, draw) {
  const original = drawn.get(key) ?? draw();
  drawn.set(key, original);
  return /** @type {SVGSVGElement} */ (original.cloneNode(true));
}

/** @type {(part: string) => string} */
const bothWays = (part) => fan([0, 180], part);

/** @type {(suit: string) => string} */
const pip = (suit) => `<path d="${SUITS[suit]}" stroke="none"/>`;

/** @type {(rank: string, suit: string) => string} */
function index(rank, suit) {
  /** @type {(name: string, script: string) => string} */
  const letter = (name, script) => `<path class="card-rank ${script}" d="${LETTERS[name]}"/>`;
  const russian = RUSSIAN_RANKS[rank];
  const letters = russian ? letter(rank, "latin") + letter(russian, "cyrillic") : letter(rank, "");
  return at(-35.5, -62, letters + at(0, 37.5, pip(suit), 0, 0.96));
}

/** @type {(suit: string, figure: string[]) => string} */
function court(suit, figure) {
  const panel =
    "M-17-65H41q4 0 4 4V6q0 4-4 4H29q-8 0-8 8V61q0 4-4 4H-41q-4 0-4-4V-6q0-4 4-4h12q8 0 8-8V-61q0-4 4-4z";
  const half = `<g stroke="${INK}" stroke-width="1.5">${figure.join("")}</g>`;
  return [
    `<path class="card-panel" d="${panel}"/>`,
    bothWays(at(8, -33.5, half, 0, 0.41)),
    `<path d="M-45-3.5h90v7h-90z" fill="${GOLD}" stroke="${INK}" stroke-width=".6"/>`,
    mirror(patch(`M9 0${"l2.5-2.5 2.5 2.5-2.5 2.5-2.5-2.5m5.8 0".repeat(6)}`, CLOTH)),
    `<circle class="card-paper" r="7"/>`,
    line(oval(0, 0, 7), INK, 0.6),
    at(0, 0, pip(suit), 0, 0.45),
  ].join("");
}

/** @type {(suit: string) => string} */
function ace(suit) {
  const crest =
    mirror(at(0, -31, grass(OCHRE), 14, 1.15)) + patch("M0-40q-7-10 0-20 7 10 0 20z", CLOTH);
  return [
    bothWays(crest),
    '<circle class="card-panel" r="26"/>',
    dots(oval(0, 0, 28.5), OCHRE, 1.8, 3.731),
    at(0, suit === "h" ? 1.5 : suit === "d" ? 0 : -1.5, pip(suit), 0, 1.85),
  ].join("");
}

/** @type {(rank: string, suit: string) => string} */
function middle(rank, suit) {
  if (rank === "A") return ace(suit);
  const places = PIPS[rank];
  if (!places) return court(suit, figures?.[rank][suit]() ?? []);
  const pips = places.map(([x, y]) => at(x, y, pip(suit), y > 0 ? 180 : 0, 0.8));
  return PIP_PANEL + pips.join("");
}

/** @param {string} card in notation, such as "10h" */
export function cardFace(card) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  const draw = () =>
    picture(`card-art suit-${suit}`, BOX, PAPER + middle(rank, suit) + bothWays(index(rank, suit)));
  const face = copyOf(card, draw);
  if (!figures && "JQK".includes(rank)) {
    unfinished.push([face, card]);
    loadFigures();
  }
  return face;
}

/**
 * As an image, because thirty backs of two hundred elements each would slow every redraw.
 * @param {() => string} painting
 */
export function paintedBack(painting) {
  const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${BOX}" stroke-linecap="round">${painting()}</svg>`;
  const image = `<image x="-50" y="-70" width="100" height="140" href="data:image/svg+xml,${encodeURIComponent(file)}"/>`;
  return picture("card-art card-back", BOX, PAPER + image);
}

let back = { name: "khokhloma", painting: lacquerwork };
let wantedBack = back.name;

export const cardBack = () => copyOf(back.name, () => paintedBack(back.painting));

/** Play does not wait for another back either: those in play are repainted when it arrives.
 * @param {string} name */
export async function useBack(name) {
  wantedBack = name;
  if (name === back.name) return;
  const others = await onDemand(() => import("./backs.js")).catch(() => null);
  if (!others || name !== wantedBack) return;
  back = { name, painting: others.BACKS[name] ?? lacquerwork };
  for (const old of document.querySelectorAll(".card > .card-back")) old.replaceWith(cardBack());
}

/** @param {string} suit one of c, d, h and s */
export function suitSign(suit) {
  return picture(`suit-sign suit-${suit}`, "-11 -11 22 22", pip(suit));
}
