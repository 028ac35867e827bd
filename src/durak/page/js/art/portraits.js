/** A face in a mood, as a round portrait or a bust, and the fool's cap that fits every one. */

import { ANIMALS, shirt } from "./animals.js";
import {
  at,
  BLUE,
  band,
  daisy,
  dots,
  GOLD,
  GREEN,
  gem,
  INK,
  mirror,
  picture,
  RED,
  shape,
  WHITE,
} from "./brush.js";

/** @typedef {"calm" | "pleased" | "dismayed"} Mood */
/** @typedef {(mood: Mood) => string[]} Drawing */

const BOX = "-54 -56 108 108";

/** By seat, a shirt and the ground behind it, which tell animals of one kind apart. */
const COLOURS = [
  [GREEN, "#cfe6b8"],
  [RED, "#fbd9a5"],
  [BLUE, "#b5d8f2"],
  ["#8a45a8", "#e6c8f0"],
  ["#14808a", "#a8e6d4"],
  ["#c23a78", "#fbc4cf"],
];

/** Where the seat does not choose them, each animal has the colours that suit its coat.
 * @type {Record<string, number>} */
const OWN_COLOURS = {
  novice: 5,
  beginner: 0,
  club: 2,
  veteran: 3,
  expert: 4,
  candidate: 0,
  champion: 2,
};

/** @param {string} face @param {number} [seat] */
const coloursOf = (face, seat) => COLOURS[seat ?? OWN_COLOURS[face] ?? 1];

/** People's faces, which are fetched only where there may be people. @type {Record<string, Drawing>} */
const people = {};

/** @param {Record<string, Drawing>} drawings */
export const addPeople = (drawings) => Object.assign(people, drawings);

/** @param {string} face A level, or one of the townsfolk. */
export const hasPortrait = (face) => Object.hasOwn(ANIMALS, face) || Object.hasOwn(people, face);

/** @param {string} markup */
export const inked = (markup) => `<g stroke="${INK}" stroke-width="1.5">${markup}</g>`;

/**
 * Head and shoulders, as markup.
 * @param {string} face
 * @param {Mood} mood
 * @param {number} [seat] Given where one animal may have several seats.
 */
export function bust(face, mood, seat) {
  if (!Object.hasOwn(ANIMALS, face)) return people[face](mood).join("");
  const flower = seat !== undefined && seat % 2 === 1;
  const worn = flower ? gem(-23, -24, 10, COLOURS[seat][0]) + daisy(-23, -24, 9, WHITE, GOLD) : "";
  return shirt(coloursOf(face, seat)[0]) + ANIMALS[face](mood).join("") + worn;
}

/** @type {(...args: Parameters<typeof bust>) => SVGSVGElement} */
export function portrait(face, mood, seat) {
  const drawn = picture("portrait", BOX, inked(bust(face, mood, seat)));
  drawn.style.background = coloursOf(face, seat)[1];
  return drawn;
}

export const CAP = `<g class="cap">${at(
  2,
  -3,
  [
    shape("M-14-26C-16-48-6-60 6-66 6-52 16-44 14-26z", GREEN),
    shape("M-28-20C-30-36-38-42-50-34-47-60-10-62 0-24z", BLUE),
    shape("M28-20C30-36 38-42 50-34 47-60 10-62 0-24z", RED),
    band("M-27-20q27-10 54 0", GOLD, 7),
    dots("M-22-21.5q22-7 45 0", RED, 3, 8.9),
    mirror(gem(51, -30, 5, GOLD)),
    gem(7, -67, 5, GOLD),
  ].join(""),
  6,
)}</g>`;

/** The cap alone, to lie over a portrait or a letter. */
export const foolsCap = () => picture("fools-cap", BOX, inked(CAP));
