/** A face for each seat: townsfolk, drawn with the court figures' brushes and in their frame. */

import {
  at,
  BLUE,
  band,
  beads,
  daisy,
  dots,
  GOLD,
  GREEN,
  gem,
  ICE,
  INK,
  line,
  mirror,
  OCHRE,
  oval,
  patch,
  picture,
  RED,
  SABLE,
  SHADE,
  shape,
  WHITE,
  WINE,
} from "./brush.js";
import { BROWS, EARS, face, fur, MOUTHS, NECK, nap, parting, plait, shoulders } from "./faces.js";

/** @type {(colour: string) => string} */
const ground = (colour) => patch(oval(0, 0, 90), colour);

/** A lad in an earflap hat, with one flap up. */
function ivan() {
  const [pelt, tips] = ["#8a6a4a", "#c9a878"];
  return [
    ground("#dcebf3"),
    shoulders(GREEN),
    NECK,
    band("M-15 38q15 10 30 0", RED, 8),
    EARS,
    face({
      iris: BLUE,
      brows: BROWS.raised,
      hair: OCHRE,
      weight: 2.4,
      turn: 2,
      mouth: MOUTHS.grin,
    }),
    dots("M-15 7h8M11 7h8", SHADE, 1.4, 3.6),
    shape("M-27-24C-30-54 30-54 27-24z", SABLE),
    fur("M-28-20q-6 14-3 28", pelt, tips, 12),
    fur("M28-22q12-2 16-12", pelt, tips, 12),
    fur("M-22-24q22-7 44 0", pelt, tips, 15),
  ];
}

/** A beauty in a pearled kokoshnik. */
function vera() {
  const hair = "#e2b04a";
  const crest = "M-33 2C-48-24-26-44 0-53 26-44 48-24 33 2z";
  return [
    ground("#fde6dc"),
    shoulders(WHITE),
    mirror(band("M24 40v30", RED, 9)),
    shape(crest, RED),
    beads("M-33 0C-46-24-25-42 0-51 25-42 46-24 33 0", 3.2),
    NECK,
    beads("M-13 37q13 12 26 0", 4.5, RED),
    face({ iris: BLUE, brows: BROWS.arched, hair: OCHRE, turn: -1.5, mouth: MOUTHS.bow }),
    parting(hair),
    band("M-25-14C-20-34 20-34 25-14", GOLD, 4),
    gem(0, -39, 5, GOLD),
    mirror(daisy(22, -31, 5, WHITE, GOLD), gem(26, 13, 3.2, WHITE)),
  ];
}

/** A merchant with a peaked cap and a beard like a spade. */
function boris() {
  const hair = "#7a3f1c";
  const beard =
    shape("M-25 0C-32 24-20 50 0 50S32 24 25 0C22 14 12 12 0 12S-22 14-25 0z", hair) +
    line("M-12 30q0 8 4 13M0 32v13M12 30q0 8-4 13", "#b06a35");
  const moustache = mirror(shape("M0 12c7-4 14 0 19 8-8 3-15 1-19-3z", "#96522a"));
  return [
    ground("#feedcd"),
    shoulders(WINE),
    EARS,
    face({
      iris: SABLE,
      brows: BROWS.stern,
      hair,
      weight: 3.6,
      turn: 0,
      mouth: MOUTHS.bearded,
      beard,
      moustache,
    }),
    shape("M-25-28C-44-38-28-50 0-50S44-38 25-28z", BLUE),
    shape("M-25-20v-11q25-6 50 0v11z", "#22386b"),
    shape("M-27-20q27-9 54 0-7 7-27 7t-27-7z", INK),
    gem(0, -29, 3, GOLD),
  ];
}

/** A girl with a black plait and a wreath of flowers. */
function nina() {
  const hair = "#33262b";
  return [
    ground("#e9f1d9"),
    shoulders(BLUE),
    shape("M-29 14C-40-52 40-52 29 14z", hair),
    NECK,
    band("M-15 38q15 11 30 0", WHITE, 6),
    face({ iris: GREEN, brows: BROWS.level, hair, weight: 2, turn: 2, mouth: MOUTHS.bow }),
    parting(hair),
    at(-27, 10, plait(hair, 4), 4),
    band("M-28-17C-20-38 20-38 28-17", GREEN, 5),
    mirror(daisy(27, -20, 8, WHITE, GOLD), daisy(15, -31, 8.5, RED, GOLD)),
    daisy(0, -35, 9, WHITE, GOLD),
    gem(25, 12, 3, GOLD),
  ];
}

/** A sailor, with ribbons on his cap and a curled moustache. */
function gleb() {
  const hair = "#c2571f";
  const moustache = mirror(shape("M0 13c8-4 13 4 21-5 0 13-14 13-21 9z", hair));
  const cap = [
    shape("M-24-28C-46-36-30-50 0-50S46-36 24-28z", WHITE),
    shape("M-25-18v-12q25-6 50 0v12q-25-6-50 0z", INK),
    dots("M-15-25.5q15-3 31 0", GOLD, 3, 5),
    gem(0, -37, 3.5, RED),
  ];
  return [
    ground(ICE),
    shape("M24-20q18 10 14 38l8-4q2-28-20-38z", INK),
    shoulders("#22386b"),
    NECK,
    shape("M-20 36q20 10 40 0L0 76z", WHITE),
    line("M-16 43q16 7 32 0M-12 51q12 5 24 0", BLUE, 3),
    EARS,
    mirror(shape("M19-20h6v18q-5-6-6-18z", hair)),
    face({
      iris: BLUE,
      brows: BROWS.level,
      hair,
      weight: 2.8,
      turn: -2,
      mouth: at(0, 2, MOUTHS.firm),
      moustache,
    }),
    at(0, 0, cap.join(""), 6),
  ];
}

/** A grandmother in a spotted headscarf, who has seen every trick. */
function zoya() {
  const hair = "#d5d5da";
  return [
    ground("#eadff0"),
    shoulders(SABLE),
    nap("M-50 54q50-14 100 0", "#9a6b42", 14),
    shape("M0 36-20 56-8 58 0 44 10 58l12-4z", GOLD),
    shape("M0-47C26-42 38-18 35 6 32 28 14 38 0 40-14 38-32 28-35 6-38-18-26-42 0-47z", GOLD),
    dots("M-20 28C-40 6-32-32 0-39 32-32 40 6 20 28", RED, 5, 10.4),
    face({ iris: SABLE, brows: BROWS.raised, hair: "#8d8d96", turn: 0, mouth: MOUTHS.smirk }),
    parting(hair),
    mirror(line(oval(11, 0, 8.6), WINE, 2), line("M19.5-2 25-4", WINE, 2)),
    line("M-2.5-1q2.5-2 5 0", WINE, 2),
    shape(oval(0, 39, 5.5, 4.5), GOLD),
  ];
}

/** The figure of a fool who has no portrait: a skomorokh, in cap and bells. */
function jester() {
  const bell = (/** @type {number} */ x, /** @type {number} */ y) => gem(x, y, 4.5, GOLD);
  return [
    ground(ICE),
    shoulders(RED),
    shape("M0 31h14C34 40 64 36 70 82H0z", BLUE),
    NECK,
    shape("M-20 35q20 14 40 0l5 17-13-3L0 62l-12-13-13 3z", WHITE),
    gem(0, 72, 3.5, GOLD),
    EARS,
    face({ iris: GREEN, brows: BROWS.raised, hair: OCHRE, turn: 0, mouth: MOUTHS.smirk }),
    shape("M-13-26C-13-44-6-54 4-60 6-48 14-42 13-26z", GREEN),
    shape("M-25-20C-27-34-36-38-47-30-44-54-10-56 0-24z", BLUE),
    shape("M25-20C27-34 36-38 47-30 44-54 10-56 0-24z", RED),
    band("M-24-19q24-10 48 0", GOLD, 6),
    dots("M-20-20.5q20-7 41 0", RED, 3, 8.1),
    mirror(bell(48, -26)),
    bell(5, -61),
  ];
}

const CHARACTERS = [ivan, vera, boris, nina, gleb, zoya];

/** Head and shoulders with no ground, as markup. @param {number | null} seat Null for the jester. */
export const bust = (seat) => (seat === null ? jester : CHARACTERS[seat])().slice(1).join("");

/** Each is parsed once and cloned after that. @type {SVGSVGElement[]} */
const drawn = [];

/** @param {number} seat */
export function portrait(seat) {
  drawn[seat] ??= picture(
    "portrait",
    "-54 -56 108 108",
    `<g stroke="${INK}" stroke-width="1.5">${CHARACTERS[seat]().join("")}</g>`,
  );
  return drawn[seat].cloneNode(true);
}
