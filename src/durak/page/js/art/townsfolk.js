/** The faces that people pick: townsfolk, drawn with the court figures' brushes and in their frame. */

import {
  at,
  BLUE,
  band,
  beads,
  daisy,
  dots,
  drop,
  GOLD,
  GREEN,
  gem,
  ICE,
  INK,
  line,
  mirror,
  OCHRE,
  oval,
  RED,
  SABLE,
  SHADE,
  shape,
  WHITE,
  WINE,
} from "./brush.js";
import { BROWS, EARS, face, fur, MOUTHS, NECK, nap, parting, plait, shoulders } from "./faces.js";
import { addPeople } from "./portraits.js";

/** @import { Mood } from "./portraits.js" */

/** @type {Record<Mood, Partial<import("./faces.js").Look>>} */
const MOODS = {
  calm: {},
  pleased: { brows: "M4-11q7-7 14-1", mouth: at(0, 2, MOUTHS.grin), laughing: true },
  dismayed: { brows: "M4-14q6 5 14 6", mouth: shape("M-7 25q7-12 14 0-7-3-14 0z", WINE) },
};

/** @type {(mood: Mood, look: import("./faces.js").Look) => string} */
const feeling = (mood, look) =>
  face({ ...look, ...MOODS[mood] }) + (mood === "dismayed" ? shape(drop(16, 12, 2.8), ICE) : "");

/** A lad in an earflap hat, with one flap up. @param {Mood} mood */
function lad(mood) {
  const [pelt, tips] = ["#8a6a4a", "#c9a878"];
  return [
    shoulders(GREEN),
    NECK,
    band("M-15 38q15 10 30 0", RED, 8),
    EARS,
    feeling(mood, {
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

/** A beauty in a pearled kokoshnik. @param {Mood} mood */
function beauty(mood) {
  const hair = "#e2b04a";
  const crest = "M-33 2C-48-24-26-44 0-53 26-44 48-24 33 2z";
  return [
    shoulders(WHITE),
    mirror(band("M24 40v30", RED, 9)),
    shape(crest, RED),
    beads("M-33 0C-46-24-25-42 0-51 25-42 46-24 33 0", 3.2),
    NECK,
    beads("M-13 37q13 12 26 0", 4.5, RED),
    feeling(mood, { iris: BLUE, brows: BROWS.arched, hair: OCHRE, turn: -1.5, mouth: MOUTHS.bow }),
    parting(hair),
    band("M-25-14C-20-34 20-34 25-14", GOLD, 4),
    gem(0, -39, 5, GOLD),
    mirror(daisy(22, -31, 5, WHITE, GOLD), gem(26, 13, 3.2, WHITE)),
  ];
}

/** A merchant with a peaked cap and a beard like a spade. @param {Mood} mood */
function merchant(mood) {
  const hair = "#7a3f1c";
  const beard =
    shape("M-25 0C-32 24-20 50 0 50S32 24 25 0C22 14 12 12 0 12S-22 14-25 0z", hair) +
    line("M-12 30q0 8 4 13M0 32v13M12 30q0 8-4 13", "#b06a35");
  const moustache = mirror(shape("M0 12c7-4 14 0 19 8-8 3-15 1-19-3z", "#96522a"));
  return [
    shoulders(WINE),
    EARS,
    feeling(mood, {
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

/** A girl with a black plait and a wreath of flowers. @param {Mood} mood */
function girl(mood) {
  const hair = "#33262b";
  return [
    shoulders(BLUE),
    shape("M-29 14C-40-52 40-52 29 14z", hair),
    NECK,
    band("M-15 38q15 11 30 0", WHITE, 6),
    feeling(mood, { iris: GREEN, brows: BROWS.level, hair, weight: 2, turn: 2, mouth: MOUTHS.bow }),
    parting(hair),
    at(-27, 10, plait(hair, 4), 4),
    band("M-28-17C-20-38 20-38 28-17", GREEN, 5),
    mirror(daisy(27, -20, 8, WHITE, GOLD), daisy(15, -31, 8.5, RED, GOLD)),
    daisy(0, -35, 9, WHITE, GOLD),
    gem(25, 12, 3, GOLD),
  ];
}

/** A sailor, with ribbons on his cap and a curled moustache. @param {Mood} mood */
function sailor(mood) {
  const hair = "#c2571f";
  const moustache = mirror(shape("M0 13c8-4 13 4 21-5 0 13-14 13-21 9z", hair));
  const cap = [
    shape("M-24-28C-46-36-30-50 0-50S46-36 24-28z", WHITE),
    shape("M-25-18v-12q25-6 50 0v12q-25-6-50 0z", INK),
    dots("M-15-25.5q15-3 31 0", GOLD, 3, 5),
    gem(0, -37, 3.5, RED),
  ];
  return [
    shape("M24-20q18 10 14 38l8-4q2-28-20-38z", INK),
    shoulders("#22386b"),
    NECK,
    shape("M-20 36q20 10 40 0L0 76z", WHITE),
    line("M-16 43q16 7 32 0M-12 51q12 5 24 0", BLUE, 3),
    EARS,
    mirror(shape("M19-20h6v18q-5-6-6-18z", hair)),
    feeling(mood, {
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

/** A grandmother in a spotted headscarf, who has seen every trick. @param {Mood} mood */
function granny(mood) {
  const hair = "#d5d5da";
  return [
    shoulders(SABLE),
    nap("M-50 54q50-14 100 0", "#9a6b42", 14),
    shape("M0 36-20 56-8 58 0 44 10 58l12-4z", GOLD),
    shape("M0-47C26-42 38-18 35 6 32 28 14 38 0 40-14 38-32 28-35 6-38-18-26-42 0-47z", GOLD),
    dots("M-20 28C-40 6-32-32 0-39 32-32 40 6 20 28", RED, 5, 10.4),
    feeling(mood, {
      iris: SABLE,
      brows: BROWS.raised,
      hair: "#8d8d96",
      turn: 0,
      mouth: MOUTHS.smirk,
    }),
    parting(hair),
    mirror(line(oval(11, 0, 8.6), WINE, 2), line("M19.5-2 25-4", WINE, 2)),
    line("M-2.5-1q2.5-2 5 0", WINE, 2),
    shape(oval(0, 39, 5.5, 4.5), GOLD),
  ];
}

/** A grandfather with a white beard, in a straw hat. @param {Mood} mood */
function grandad(mood) {
  const [hair, straw] = ["#eeeef0", "#e8c66a"];
  const beard =
    shape("M-25 0C-30 26-12 44 0 58 12 44 30 26 25 0 22 14 12 12 0 12S-22 14-25 0z", hair) +
    line("M-10 30q1 7 4 11M0 33v15M10 30q-1 7-4 11", "#a9a9b4");
  return [
    shoulders(GREEN),
    EARS,
    feeling(mood, {
      iris: BLUE,
      brows: BROWS.raised,
      hair: "#a9a9b4",
      weight: 4,
      turn: 1,
      mouth: MOUTHS.bearded,
      beard,
      moustache: mirror(shape("M0 12c8-4 15 2 17 12-8 0-14-2-17-7z", WHITE)),
    }),
    shape(oval(0, -25, 43, 8), straw),
    shape("M-22-27C-22-56 22-56 22-27q-22 5-44 0z", straw),
    band("M-20-31q20 4 40 0", RED, 4),
  ];
}

/** A flyer, with her goggles pushed up and a scarf in the wind. @param {Mood} mood */
function pilot(mood) {
  const hair = "#c2571f";
  return [
    shoulders(OCHRE),
    mirror(shape("M20 4c18 2 18 24 2 26z", hair)),
    NECK,
    band("M14 38q16-2 32-12", WHITE, 7),
    band("M-16 37q16 11 32 0", WHITE, 9),
    feeling(mood, { iris: GREEN, brows: BROWS.arched, hair, turn: -2, mouth: MOUTHS.bow }),
    shape("M-23 16-31 12C-38-58 38-58 31 12l-8 4C26-10 18-19 0-19S-26-10-23 16z", SABLE),
    line("M-28-24q28-12 56 0", INK, 4),
    mirror(shape(oval(12, -30, 11, 9), GOLD), gem(12, -30, 6, ICE)),
  ];
}

/** The figure of a fool who has no portrait: a skomorokh. @param {Mood} mood */
function jester(mood) {
  return [
    shoulders(RED),
    shape("M0 31h14C34 40 64 36 70 82H0z", BLUE),
    NECK,
    shape("M-20 35q20 14 40 0l5 17-13-3L0 62l-12-13-13 3z", WHITE),
    gem(0, 72, 3.5, GOLD),
    EARS,
    feeling(mood, { iris: GREEN, brows: BROWS.raised, hair: OCHRE, turn: 0, mouth: MOUTHS.smirk }),
  ];
}

export const TOWNSFOLK = { lad, beauty, merchant, girl, sailor, granny, grandad, pilot };

addPeople({ ...TOWNSFOLK, jester });
