/** Our own deck. A card is 100 by 140 units, drawn about its middle. */

import { grass, khokhloma } from "./back.js";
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
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";
import { LETTERS, PIPS, RUSSIAN_RANKS, SUITS } from "./signs.js";

const BOX = "-50 -70 100 140";
const PAPER = '<rect class="card-paper" x="-49.5" y="-69.5" width="99" height="139" rx="6.5"/>';
// The frame keeps the pips apart from the index's sign, which would otherwise be counted with them.
const PIP_PANEL = '<rect class="card-panel" x="-21" y="-60" width="42" height="120" rx="4"/>';

/** @type {Record<string, Record<string, () => string[]>>} */
const COURTS = { J: JACKS, Q: QUEENS, K: KINGS };

/** Each card is parsed once and cloned after that. @type {Map<string, SVGSVGElement>} */
const drawn = new Map();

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
  const figure = COURTS[rank]?.[suit];
  if (figure) return court(suit, figure());
  const places = PIPS[rank];
  if (!places) return ace(suit);
  const pips = places.map(([x, y]) => at(x, y, pip(suit), y > 0 ? 180 : 0, 0.8));
  return PIP_PANEL + pips.join("");
}

/** @param {string} card in notation, such as "10h" */
export function cardFace(card) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  return copyOf(card, () =>
    picture(`card-art suit-${suit}`, BOX, PAPER + middle(rank, suit) + bothWays(index(rank, suit))),
  );
}

/** As an image, because thirty backs of two hundred elements each would slow every redraw. */
export function cardBack() {
  return copyOf("back", () => {
    const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${BOX}" stroke-linecap="round">${khokhloma()}</svg>`;
    const image = `<image x="-50" y="-70" width="100" height="140" href="data:image/svg+xml,${encodeURIComponent(file)}"/>`;
    return picture("card-art", BOX, PAPER + image);
  });
}

/** @param {string} suit one of c, d, h and s */
export function suitSign(suit) {
  return picture(`suit-sign suit-${suit}`, "-11 -11 22 22", pip(suit));
}
