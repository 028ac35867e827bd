/** The four kings. faces.js describes the frame they are drawn in. */

import {
  at,
  BLUE,
  band,
  beads,
  CLOTH,
  daisy,
  dots,
  drop,
  fan,
  GOLD,
  GREEN,
  gem,
  group,
  ICE,
  INK,
  line,
  mirror,
  OCHRE,
  oval,
  patch,
  RED,
  SABLE,
  STEEL,
  shape,
  WHITE,
  WINE,
} from "./brush.js";
import { arm, BROWS, cloak, EARS, face, fur, MOUTHS, shoulders } from "./faces.js";

/** @type {(colour: string) => string} */
const mane = (colour) =>
  shape("M-24-20C-36-4-28 8-37 22q4 14 20 10h34q16 4 20-10C28 8 36-4 24-20z", colour);

/** @type {(colour: string) => string} */
const drooping = (colour) => mirror(shape("M0 13c9-4 15 4 20 17C12 26 8 19 0 19z", colour));

/** @type {(colour: string) => string} */
const curled = (colour) => mirror(shape("M0 13c9-5 13 6 25-2-1 12-17 12-25 7z", colour));

/** The old tsar of winter, in a sable-edged cap and a jewelled collar. */
function spades() {
  const hair = "#f1f1ee";
  const sword = [
    shape("M63 28V-52l5-14 5 14v80z", STEEL),
    line("M68-50v76", "#7d8a99"),
    band("M55 27q13 7 26 0", GOLD, 4),
  ];
  const cap = [
    band("M0-62v-11M-4-69h8", GOLD, 2),
    shape("M-27-26C-27-46-12-54 0-60c12 6 27 14 27 34z", GOLD),
    line("M0-58q-10 12-10 30M0-58q10 12 10 30", OCHRE),
    gem(0, -60, 3.5, WHITE),
    gem(0, -42, 4.5, RED),
    mirror(gem(17, -38, 3.2, BLUE)),
    fur("M-24-22q24-8 48 0", SABLE, "#93653f", 13),
  ];
  const beard = [
    shape("M-24 2C-32 30-16 56 0 74 16 56 32 30 24 2 20 20 8 14 0 14S-20 20-24 2z", hair),
    line("M0 34v30M-8 32q0 14 4 22M8 32q0 14-4 22M-17 32q1 8 5 14M17 32q-1 8-5 14", "#a3aab4"),
  ];
  return [
    cloak(WINE),
    shoulders(CLOTH),
    mirror(daisy(52, 68, 7, ICE, GOLD)),
    shape("M-16 30-48 44Q-38 76 0 76T48 44L16 30z", GOLD),
    beads("M-47 46Q-37 75 0 75T47 46"),
    mirror(gem(33, 49, 4.5, RED), gem(21, 62, 4.5, BLUE)),
    mane(hair),
    face({
      iris: BLUE,
      brows: BROWS.stern,
      hair: "#8d939c",
      weight: 3.5,
      turn: -2,
      mouth: MOUTHS.bearded,
      beard: beard.join(""),
      moustache: drooping(hair),
    }),
    ...cap,
    ...sword,
    arm(CLOTH),
  ];
}

/** The merry tsar of the fairy tales, in ermine. */
function hearts() {
  const hair = "#c8702c";
  const crown = [
    shape("M-24-30q0-30 24-30t24 30z", CLOTH),
    shape("M-26-22-36-54l15 13 3-20 10 18 8-24 8 24 10-18 3 20 15-13-10 32z", GOLD),
    shape(oval(0, -68, 3.5), WHITE),
    mirror(shape(oval(18, -62, 3.2) + oval(36, -55, 3.2), WHITE)),
    shape(drop(0, -38, 4), RED),
    band("M-24-21q24-8 48 0", GOLD, 8),
    dots("M-21-22q22-6.5 44 .3", GREEN, 5, 10.6),
  ];
  const beard = [
    shape(
      "M-24 2c-8 8-9 18-4 24-2 10 4 15 10 16 2 9 12 10 18 8 6 2 16 1 18-8 6-1 12-6 10-16 5-6 4-16-4-24C20 20 8 14 0 14S-20 20-24 2z",
      hair,
    ),
    mirror(line("M22 25q-1 7-7 6M13 35q-1 7-7 5", "#7c3d14")),
  ];
  const sceptre = [
    band("M68 40V-26", GOLD, 4),
    shape("M68-58c3 10 12 12 12 21q0 10-12 11-12-1-12-11c0-9 9-11 12-21z", GOLD),
    gem(68, -37, 5, RED),
    gem(68, -59, 3, WHITE),
    shape(oval(68, -20, 6, 3) + oval(68, 8, 5, 3), GOLD),
  ];
  const tails = [
    [-44, 52],
    [-28, 48],
    [-30, 66],
    [-14, 64],
    [44, 52],
    [28, 48],
    [30, 66],
    [14, 64],
  ];
  return [
    cloak(GREEN),
    shoulders(CLOTH),
    band("M0 50v30", GOLD, 12),
    mirror(shape("M14 30C30 36 50 36 56 50 50 72 22 78 6 72L2 44z", WHITE)),
    patch(tails.map(([x = 0, y = 0]) => drop(x, y, 2.2)).join(""), INK),
    gem(0, 64, 6, GREEN),
    mane(hair),
    face({
      iris: GREEN,
      brows: BROWS.raised,
      hair: "#7c3d14",
      weight: 3,
      turn: 2,
      mouth: MOUTHS.bearded,
      beard: beard.join(""),
      moustache: curled("#dd8a3e"),
    }),
    ...crown,
    ...sceptre,
    arm(CLOTH, WHITE),
  ];
}

/** The boyar, in his tall fur hat, raising a cup. */
function diamonds() {
  const hair = "#35292b";
  const hat = [
    shape("M-25-15-32-67q32-9 64 0l-7 52q-25-7-50 0z", SABLE),
    line(
      "M-22-60l1 8m10-11v8m12-8v8m12-8v8m11-5-1 8M-24-46l1 8m8-9v8m31-8v8m8-7-1 8M-19-32l1 8m9-9v7m19-7v7m9-6-1 8",
      "#9a6b42",
    ),
    shape(drop(0, -48, 4), WHITE),
    shape("M0-48l8 10-8 10-8-10z", GOLD),
    gem(0, -38, 3.2, RED),
  ];
  const beard = [
    shape(
      "M-24 2C-32 24-26 50-12 64L0 52l12 12C26 50 32 24 24 2 20 20 8 14 0 14S-20 20-24 2z",
      hair,
    ),
    mirror(line("M7 33q0 10 4 19M18 30q1 8-2 16", "#7b6a68")),
  ];
  const cup = [
    band("M68 40V16", GOLD, 4),
    shape(oval(68, 26, 6, 4), GOLD),
    shape("M53-14q5 8 3 18 2 13 12 14 10-1 12-14-2-10 3-18z", GOLD),
    shape(oval(68, -14, 15, 3.5), WINE),
    gem(68, 3, 4.5, GREEN),
    dots("M58-6h21", WHITE, 3, 5),
  ];
  return [
    cloak(BLUE),
    shoulders(CLOTH),
    mirror(daisy(51, 66, 8, GOLD, WHITE)),
    shape("M-26 34h52v48h-52z", GOLD),
    line("M-14 66h28M-14 72h28", RED, 3),
    mirror(fur("M34 30q6 22-8 50", SABLE, "#9a6b42", 16)),
    EARS,
    face({
      iris: SABLE,
      brows: BROWS.arched,
      hair,
      weight: 3.2,
      turn: -2.5,
      mouth: MOUTHS.bearded,
      beard: beard.join(""),
      moustache: curled("#54423f"),
    }),
    ...hat,
    ...cup,
    arm(CLOTH),
  ];
}

/** The forest prince, crowned with leaves of gold, with a mace. */
function clubs() {
  const hair = "#b9b2a4";
  const leaf = shape("M-8-58q-5-14 8-25 13 11 8 25z", GOLD) + patch(drop(0, -67, 3), GREEN);
  const crown = [
    at(0, 14, at(0, 0, fan([-17, 17, 0], leaf), 0, 1.04)),
    at(0, 26, fan([-25, 25, -8.5, 8.5], leaf)),
    band("M-24-22q24-11 48 0", RED, 10),
    beads("M-23-22.5q23-10 47 .3", 3.6),
  ];
  const beard = [
    shape(
      "M-24 2C-30 20-26 40-22 54l8-3 6 8 8-4 8 4 6-8 8 3C26 40 30 20 24 2 20 20 8 14 0 14S-20 20-24 2z",
      hair,
    ),
    line("M0 33v15M-9 34v14M9 34v14M-18 36v9M18 36v9", "#756e62"),
  ];
  const mace = [
    band("M68 40V-20", SABLE, 4),
    dots("M68 28V-14", GOLD, 4, 8),
    shape("M68-56l4 10h-8z", GOLD),
    shape(oval(68, -32, 13, 15), GOLD),
    line(`${oval(68, -32, 6, 15)}M55-32h26`),
    gem(68, -32, 3.5, RED),
  ];
  return [
    cloak(OCHRE),
    shoulders(CLOTH),
    mirror(shape("M20 30 30 4q16 8 16 24L30 44z", RED), beads("M31 6q14 8 14 22", 3)),
    band("M0 50v30", GOLD, 8),
    mirror(band("M6 66h22M26 54h12", GOLD, 3), gem(30, 66, 3, RED), daisy(52, 66, 7, GOLD, RED)),
    group("scale(.9 1)", mane(hair)),
    face({
      iris: "#5c7f8a",
      brows: BROWS.level,
      hair: "#756e62",
      weight: 3.6,
      turn: 2.5,
      mouth: MOUTHS.bearded,
      beard: beard.join(""),
      moustache: drooping("#dcd6ca"),
    }),
    ...crown,
    ...mace,
    arm(CLOTH),
  ];
}

export const KINGS = { c: clubs, d: diamonds, h: hearts, s: spades };
