/** The four queens. faces.js describes the frame they are drawn in. */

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
  ICE,
  INK,
  line,
  mirror,
  OCHRE,
  oval,
  patch,
  RED,
  SABLE,
  shape,
  WHITE,
  WINE,
} from "./brush.js";
import { arm, BROWS, cloak, face, fur, MOUTHS, NECK, parting, plait, shoulders } from "./faces.js";

const LASHES = "M16.5-1.5l2.5-2";

/** @type {(iris: string, hair: string, turn: number) => string} */
const beauty = (iris, hair, turn) =>
  face({ iris, hair, turn, brows: BROWS.arched, mouth: MOUTHS.bow }) +
  at(turn, 0, mirror(line(LASHES)));

/** The strings of pearls that hang from a headdress. @type {(colour: string) => string} */
const pendants = (colour) =>
  mirror(beads("M29-4v26M35-4v19", 3.4), shape(drop(29, 29, 3) + drop(35, 23, 3), colour));

/** A white blouse under a sarafan. @type {(trim: string) => string} */
const sarafan = (trim) =>
  shoulders(WHITE) +
  mirror(line("M40 43q10 6 16 4M44 52q10 5 18 2", trim, 3), dots("M42 47.5q10 6 18 3", trim, 2)) +
  NECK +
  shape("M-34 82V38l10-3 2 23h44l2-23 10 3v44z", CLOTH) +
  band("M-31 61h62", GOLD, 6) +
  dots("M-28 61h57", trim, 3, 7);

/** The snow queen, in a pointed kokoshnik, with her mirror. */
function spades() {
  const hair = "#2b2733";
  const outline = "M-28 2C-58-6-56-40-30-50Q-8-58 0-72 8-58 30-50C56-40 58-6 28 2z";
  const frost = line("M0-34v-18M0-40l-5-5M0-40l5-5M0-47l-3-3M0-47l3-3", WHITE, 1.8);
  const glass = [
    band("M68 40V22", GOLD, 4),
    shape(oval(70, 8, 14, 17), GOLD),
    shape(oval(70, 8, 9.5, 12.5), ICE),
    line("M65 8l7-8M68 13l7-8", WHITE, 2),
    shape(drop(70, -11, 3), WHITE),
  ];
  return [
    cloak(ICE),
    shape("M-30-4C-44 14-50 30-54 48H54C50 30 44 14 30-4z", WHITE),
    shoulders(CLOTH),
    NECK,
    mirror(daisy(47, 64, 8, ICE, WHITE)),
    fur("M-24 36Q-16 52 0 56 16 52 24 36M0 58v22", WHITE, ICE, 12),
    gem(0, 55, 5, RED),
    shape(outline, CLOTH),
    at(0, -6, fan([-80, -54, -27, 27, 54, 80], at(0, 10, frost))),
    beads(outline, 4.4),
    shape(drop(0, -45, 6), ICE),
    at(-28, 22, plait(hair, 7), 4),
    beauty(BLUE, hair, -2.5),
    parting(hair),
    band("M-27-6C-28-38 28-38 27-6", ICE, 5),
    pendants(ICE),
    ...glass,
    arm(CLOTH, WHITE),
  ];
}

/** The bride, in a kokoshnik like the rising sun, with a rose. */
function hearts() {
  const hair = "#eec463";
  const rim = "M-44 4A53 53 0 1 1 44 4";
  const rose = [
    line("M68 40q-2-14 2-26", GREEN, 3),
    shape("M68 32q2-12 16-10-4 12-16 10zM67 30q-12 0-14-10 12-2 14 10z", GREEN),
    beads(oval(71, 6, 7.4), 10.4, RED),
    shape(oval(71, 6, 7), "#e8565a"),
    line("M71 6q3-3-1-4t-3 6 8 0", WINE),
  ];
  return [
    cloak(GOLD),
    sarafan(RED),
    beads("M-14 36q14 18 28 0", 4, RED),
    at(
      0,
      0,
      [
        beads(rim, 9, GOLD),
        shape(`${rim}L0 0z`, CLOTH),
        at(
          0,
          -22,
          fan(
            [-108, -81, -54, -27, 0, 27, 54, 81, 108],
            patch(drop(0, -38, 5), GOLD),
            patch(oval(0, -38, 2.4), WHITE),
          ),
        ),
        beads("M-30-2C-46-62 46-62 30-2", 4),
      ].join(""),
      0,
      0.86,
    ),
    at(-27, 18, plait(hair, 7), 8),
    beauty("#3f8fb5", "#8a5a22", 2),
    parting(hair),
    band("M-26-8C-26-37 26-37 26-8", GOLD, 5),
    mirror(beads("M28 6v7", 3), shape(drop(28, 20, 3.5), RED)),
    ...rose,
    arm(WHITE, RED),
  ];
}

/** The merchant's wife, in a flowered shawl, at her tea. */
function diamonds() {
  const hair = "#8a3f1d";
  const sprig = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ turn) =>
    at(
      x,
      y,
      patch("M5 0q6-6 11-1-5 6-11 1zM-5 0q-6-6-11-1 5 6 11 1z", GREEN) + daisy(0, 0, 8, RED, GOLD),
      turn,
    );
  const crest = "M-26-14-40-52Q-26-62-14-58 0-74 14-58 26-62 40-52L26-14z";
  const tea = [
    line("M64 6q-5-6 0-12t0-12M73 4q-4-5 0-10t0-9", "#a89680", 2),
    line("M80 17q10-1 7 6-2 4-9 4", BLUE, 2.5),
    shape("M55 12h26q0 18-13 20-13-2-13-20z", WHITE),
    daisy(68, 21, 6, BLUE, GOLD),
    shape("M50 31h36q-5 6-18 6t-18-6z", WHITE),
  ];
  return [
    cloak(GREEN),
    shoulders(CLOTH),
    shape("M-28-24C-44 0-34 24-22 34h44C34 24 44 0 28-24z", "#fbe9b9"),
    NECK,
    beads("M-13 36q13 14 26 0M-16 42q16 20 32 0", 4, RED),
    mirror(
      line("M62 54 14 82", GOLD, 9),
      shape("M17 31C34 38 52 36 61 50L6 82H0C12 66 20 50 17 31z", "#fbe9b9"),
      sprig(37, 50, -30),
      daisy(20, 65, 5, BLUE, GOLD),
    ),
    shape(crest, CLOTH),
    beads(crest, 4, GOLD),
    daisy(0, -48, 11, WHITE, GREEN),
    mirror(daisy(23, -44, 7, GOLD, WHITE)),
    beauty(SABLE, hair, 2.5),
    parting(hair),
    band("M-26-16q26-22 52 0", GOLD, 6),
    beads("M-23-13q4 3 7-5 5 5 8-3 4 6 8-1 4 7 8 1 3 8 8 3 3 8 7 5", 2.4),
    mirror(line(oval(27, 15, 5), INK, 4), line(oval(27, 15, 5), GOLD, 2)),
    ...tea,
    arm(CLOTH),
  ];
}

/** The sorceress, in a horned kika, with the firebird's feather. */
function clubs() {
  const hair = "#b5501f";
  const horns = "M-27-8C-46-22-54-44-44-68-34-50-16-48 0-56 16-48 34-50 44-68 54-44 46-22 27-8z";
  const feather = [
    shape("M68 32C52 14 56-14 78-36c-2 14 10 22 8 40-1 14-10 22-18 28z", RED),
    patch("M68 28C58 12 62-6 74-20c0 12 8 14 7 26-1 10-7 16-13 22z", GOLD),
    line("M68 40q0-20 3-34", OCHRE, 2),
    shape(drop(71, 3, 5), BLUE),
    patch(oval(71, 3, 2), WHITE),
  ];
  return [
    cloak(WINE),
    sarafan(GREEN),
    band("M-13 35q13 12 26 0", GOLD, 4),
    gem(0, 47, 4, GREEN),
    shape(horns, CLOTH),
    mirror(
      line("M8-38c8-8 22-4 22 2s-8 6-8 1M30-36q10-4 11-16", GOLD, 2.2),
      dots("M36-30l-4 6", RED, 5, 7),
    ),
    beads(horns, 3.6, GOLD),
    gem(0, -43, 5.5, RED),
    mirror(at(27, 18, plait(hair, 7), -3)),
    beauty(GREEN, "#6e2c10", -2),
    parting(hair),
    band("M-26-10C-22-36 22-36 26-10", RED, 6),
    dots("M-26-10C-22-36 22-36 26-10", WHITE, 3),
    pendants(GOLD),
    ...feather,
    arm(WHITE, GREEN),
  ];
}

export const QUEENS = { c: clubs, d: diamonds, h: hearts, s: spades };
