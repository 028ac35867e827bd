/** The four jacks. faces.js describes the frame they are drawn in. */

import {
  at,
  BLUE,
  band,
  beads,
  CLOTH,
  daisy,
  dots,
  GOLD,
  GREEN,
  gem,
  INK,
  line,
  mirror,
  OCHRE,
  oval,
  patch,
  RED,
  SABLE,
  SHADE,
  SKIN,
  STEEL,
  shape,
  WHITE,
  WINE,
} from "./brush.js";
import { arm, BROWS, cloak, EARS, face, fur, MOUTHS, NECK, nap, shoulders } from "./faces.js";

/** Hair cut round, as if under a bowl. @type {(colour: string) => string} */
const bob = (colour) =>
  shape("M-24-22C-34-10-35 6-31 18q8 5 14 0h34q6 5 14 0C35 6 34-10 24-22z", colour);

/** The braid and buttons across a kaftan's chest. @type {(colour: string) => string} */
const frogging = (colour) =>
  line("M0 44v38") +
  band("M-24 52h48M-22 61h44M-20 70h40", colour, 2.6) +
  mirror(shape(oval(26, 52, 3) + oval(24, 61, 3) + oval(22, 70, 3), colour)) +
  dots("M0 52v19", INK, 4, 9);

/** The young bogatyr, in helmet and mail, with a spear. */
function spades() {
  const rings = "#6f7d8d";
  const helmet = [
    shape("M1-73q10-3 14 1t14 0q-4 9-14 7T1-63z", RED),
    shape("M-27-18C-28-44-6-44 0-73 6-44 28-44 27-18z", STEEL),
    patch("M1-62C6-42 24-42 25-22H12C12-38 4-44 1-62z", "#98a5b3"),
    band("M-25-18q25-7 50 0", GOLD, 7),
    dots("M-22-18.8q22-5.5 45 .2", INK, 2, 7.4),
    shape("M0-36l7 12-7 12-7-12z", GOLD),
  ];
  const spear = [
    band("M68 40V-36", "#a9713b", 4),
    shape("M68-71q12 22 0 36-12-14 0-36z", STEEL),
    line("M68-62v26"),
    shape("M68-32q9 8 8 22l-8-4-8 4q-1-14 8-22z", RED),
    gem(68, -33, 4, GOLD),
  ];
  return [
    cloak(RED),
    shoulders(CLOTH),
    mirror(band("M44 43q-4 14 2 24M54 50q-3 10 1 18", GOLD, 2.5)),
    shape(oval(0, 72, 22), STEEL),
    daisy(0, 68, 12, GOLD, RED),
    shape("M-27-18C-36 0-32 22-40 42Q0 62 40 42C32 22 36 0 27-18z", STEEL),
    dots(
      "M-29-8C-32 10-28 24-34 39Q0 56 34 39C28 24 32 10 29-8M-24 20-26 35Q0 47 26 35L24 20M-18 30Q0 41 18 30",
      rings,
      3,
      5,
    ),
    face({
      iris: BLUE,
      brows: BROWS.stern,
      hair: "#8a5a22",
      weight: 2.6,
      turn: 2.5,
      mouth: MOUTHS.firm,
    }),
    ...helmet,
    ...spear,
    arm(CLOTH, STEEL),
  ];
}

/** The village charmer, with a flower in his cap and a balalaika. */
function hearts() {
  const hair = "#f0c35a";
  const cap = [
    shape("M-25-28C-46-40-30-58 2-58S44-42 25-28z", "#2c3550"),
    shape("M-25-22v-12q25-7 50 0v12z", CLOTH),
    shape("M-26-22q26-9 52 0-6 8-26 8t-26-8z", INK),
    line("M-14-20q10-3 20-2", "#8890a8"),
    shape("M-28-40q-14-2-16-14 14 0 16 14z", GREEN),
    beads(oval(-26, -35, 6), 6.3),
    shape(oval(-26, -35, 4), GOLD),
  ];
  const balalaika = [
    shape("M64 24 50 82h32q4-34-5-58z", CLOTH),
    band("M66 26h11", WHITE, 5),
    band("M50 62 76-22", SABLE, 5),
    dots("M62 23 75-19", GOLD, 2.5, 8),
    shape("M71-22l3-18 13 4-7 17z", GOLD),
    dots("M72-27l2-9M85-23l3-9", INK, 3.5, 7),
    shape("M58 34 14 70q26 22 66 16z", GOLD),
    shape(oval(52, 59, 4.5), INK),
    line("M45 78 58 36", WHITE, 1),
    daisy(34, 68, 6, RED, WHITE),
    daisy(64, 70, 6, RED, WHITE),
    shape("M58 12q2-8 10-6 7 0 6 7l-3 10q-4 5-10 2-6-4-3-13z", SKIN),
    line("M72 13l-8-2M71 18l-8-2", SHADE, 1.2),
  ];
  return [
    cloak(BLUE),
    shoulders(CLOTH),
    dots("M-58 62h30M-50 52h24M-56 72h28M2 54h30M-2 64h20M26 44h16", WHITE, 2.6, 10),
    NECK,
    band("M-14 37q14 10 28 0M-14 40v30", WHITE, 8),
    dots("M-14 37q14 10 28 0M-14 45v26", RED, 4, 6.2),
    beads("M-24-16q-8 10-4 22M24-16q8 10 4 22", 10, hair),
    EARS,
    face({
      iris: "#3f8fb5",
      brows: BROWS.raised,
      hair: "#9a6822",
      weight: 2.2,
      turn: -2,
      mouth: MOUTHS.grin,
      wink: true,
    }),
    at(0, 0, cap.join(""), -9),
    beads("M12-21q12-5 16 4M20-28q12-2 12 10", 8, hair),
    ...balalaika,
  ];
}

/** The tsar's falconer, in a plumed cap and a high collar. */
function diamonds() {
  const hair = "#7a4a28";
  const cap = [
    shape("M2-32C-2-56 10-72 36-70 24-62 26-44 8-30z", WHITE),
    line("M5-34Q8-56 26-66", OCHRE),
    shape("M-24-26C-30-52-14-62-2-60 12-56 22-44 24-26z", CLOTH),
    dots("M-20-38q16-10 36-2", GOLD, 3.5),
    fur("M-23-21q23-8 46 0", "#3f3033", "#85716c", 12),
    gem(6, -27, 5, GOLD),
  ];
  const falcon = [
    shape("M74 20 86 50l-9 2-9-24z", SABLE),
    line("M64 28v8M70 28v8", OCHRE, 2.5),
    shape("M55-18q-7 0-6 8l7-2z", GOLD),
    shape("M54-16c2-12 20-10 20 2 10 10 10 30 2 44C58 32 52 14 57-6z", WHITE),
    dots("M61 2q-1 12 4 22", SABLE, 2.2, 5),
    shape("M70-6c14 4 16 26 13 42C68 26 62 6 70-6z", "#96653c"),
    line("M72 6q2 4 6 3M73 15q2 4 7 3", WHITE),
    patch("M55-18c4-8 18-7 18 4l-5 5q-2-10-13-9z", SABLE),
    patch(oval(61, -14, 2), INK),
  ];
  return [
    cloak(GREEN),
    shoulders(CLOTH),
    shape("M-16 40-42 8Q0-4 42 8L16 40z", GOLD),
    beads("M-18 38-41 9Q0-3 41 9L18 38", 3.4),
    NECK,
    band("M-14 38q14 10 28 0", GREEN, 5),
    frogging(GOLD),
    bob(hair),
    face({ iris: SABLE, brows: BROWS.arched, hair, weight: 2.4, turn: 3, mouth: MOUTHS.smirk }),
    at(0, -1, cap.join(""), -5),
    ...falcon,
    arm(CLOTH),
  ];
}

/** The strelets on guard, with his bardiche and his moustache. */
function clubs() {
  const hair = "#9b5423";
  const cap = [
    shape("M23-28C24-48 14-62-2-66-14-68-24-64-30-56q8 8 7 28z", CLOTH),
    line("M-30-56q14-4 20 4", INK),
    dots("M4-36q2-12-4-22", GOLD, 3.5),
    mirror(
      shape("M0-17q14-3 27 3 5-12 2-25-12-5-24-3z", SABLE),
      nap("M7-30q10-1 20 3", "#9a6b42", 12),
    ),
    gem(0, -24, 4, GOLD),
  ];
  const bardiche = [
    band("M68 40V-50", "#a9713b", 4),
    shape("M70-72C44-58 40-24 62 0q-4-18 4-30v-14q-3-14 4-28z", STEEL),
    dots("M60-48q-4 12-2 24", INK, 2.2, 6),
    band("M66-42h5M66-33h5", GOLD, 3),
  ];
  const moustache = mirror(shape("M0 13c8-4 13 4 22-4-1 12-15 12-22 8z", hair));
  return [
    cloak(WINE),
    shoulders(CLOTH),
    NECK,
    band("M-15 37q15 10 30 0", RED, 7),
    frogging(GOLD),
    band("M-44 42-30 80", WHITE, 7),
    dots("M-43 45-31 77", SABLE, 3.5, 8),
    bob(hair),
    face({
      iris: GREEN,
      brows: BROWS.level,
      hair,
      weight: 2.8,
      turn: -3,
      mouth: at(0, 2, MOUTHS.firm),
      moustache,
    }),
    ...cap,
    ...bardiche,
    arm(CLOTH, RED),
  ];
}

export const JACKS = { c: clubs, d: diamonds, h: hearts, s: spades };
