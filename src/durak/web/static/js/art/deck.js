/** Our own deck. A card is 100 by 140 units. */

import { GOLD, picture, RED } from "./brush.js";
import { LETTERS, RUSSIAN_RANKS, SUITS } from "./signs.js";

const PAPER = '<rect class="card-paper" x=".5" y=".5" width="99" height="139" rx="6.5"/>';

/** @param {string} card in notation, such as "10h" */
export function cardFace(card) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  const letter = (/** @type {string} */ name, /** @type {string} */ script) =>
    `<path class="card-rank ${script}" transform="translate(15 8)" d="${LETTERS[name]}"/>`;
  const russian = RUSSIAN_RANKS[rank];
  const index = russian ? letter(rank, "latin") + letter(russian, "cyrillic") : letter(rank, "");
  const pips = `<path transform="translate(15 46)" d="${SUITS[suit]}"/><path transform="translate(58 90)scale(2.5)" d="${SUITS[suit]}"/>`;
  return picture(`card-art suit-${suit}`, "0 0 100 140", PAPER + index + pips);
}

export function cardBack() {
  const back = `<rect x="5" y="5" width="90" height="130" rx="4" fill="${RED}" stroke="${GOLD}"/>`;
  return picture("card-art", "0 0 100 140", PAPER + back);
}

/** @param {string} suit one of c, d, h and s */
export function suitSign(suit) {
  return picture(`suit-sign suit-${suit}`, "-11 -11 22 22", `<path d="${SUITS[suit]}"/>`);
}
