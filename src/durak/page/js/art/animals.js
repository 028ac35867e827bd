/** The ladder's opponents: the animals of folk tales, each drawn about the middle of its face. */

import {
  at,
  band,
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
  patch,
  SABLE,
  shape,
  WHITE,
  WINE,
} from "./brush.js";

/** @import { Drawing, Mood } from "./portraits.js" */

const PINK = "#f5a592";
const CREAM = "#f6e3c3";
const ORANGE = "#ee8a2a";

/**
 * @param {Mood} mood
 * @param {number} x
 * @param {number} y
 * @param {{iris?: string, brow?: string, pen?: string, size?: number}} [look] `brow` is its calm one.
 */
function eyes(mood, x, y, { iris, brow, pen = INK, size = 1 } = {}) {
  const open = (iris ? shape(oval(0, 0, 6), iris) : "") + gem(0, 0, iris ? 2.8 : 3.8, INK);
  const eye = {
    calm: open + (brow ? line(brow, pen, 2.6) : ""),
    pleased: line("M-5.5 2q5.5-9 11 0", pen, 3),
    dismayed:
      shape(oval(0, 0, 6, 6.5), WHITE) +
      patch(oval(-0.5, 0, 2.6), INK) +
      line("M-5-12q5 4 12 5", pen, 2.6),
  };
  const tear = mood === "dismayed" ? shape(drop(x + 6 * size, y + 14 * size, 3.4), ICE) : "";
  return mirror(at(x, y, eye[mood], 0, size)) + tear;
}

/** A nose at `y`, and the mouth beneath it. @type {(mood: Mood, y: number, nose?: string, size?: number) => string} */
function muzzle(mood, y, nose = INK, size = 1) {
  const mouth = {
    calm: line("M0 3v4M-8 7q4 4.5 8 0 4 4.5 8 0", INK, 1.8),
    pleased:
      shape("M-10 6q10 4 20 0-2 11-10 11t-10-11z", WINE) +
      patch(oval(0, 13.5, 4.5, 2.6), PINK) +
      line("M0 3v5"),
    dismayed: line("M0 3v5M-7 13q7-9 14 0", INK, 2),
  };
  return at(0, y, mouth[mood] + shape("M-5-2q5-3 10 0 0 4-5 6-5-2-5-6z", nose), 0, size);
}

/** @type {(x: number, y: number) => string} */
const cheeks = (x, y) => mirror(patch(oval(x, y, 5.5, 4), PINK));

/** @type {(y: number) => string} */
const whiskers = (y) => mirror(line(`M17 ${y}l24-4M17 ${y + 4}l22 4`, INK, 1.1));

/** @type {(mood: Mood, y: number) => string} */
const teeth = (mood, y) => (mood === "dismayed" ? "" : shape(`M-4 ${y}h8v6h-8z`, WHITE));

/** By the level that each plays. @type {Record<string, Drawing>} */
export const ANIMALS = {
  novice(mood) {
    const fur = "#b9b2b4";
    return [
      mirror(shape(oval(26, -21, 18), fur), patch(oval(27, -21, 12), PINK)),
      shape("M0-22C22-22 31-4 29 9 27 24 10 35 0 35S-27 24-29 9C-31-4-22-22 0-22z", fur),
      patch(oval(0, 22, 14, 11), WHITE),
      cheeks(19, 13),
      eyes(mood, 11, 2),
      muzzle(mood, 16, PINK, 0.85),
      whiskers(17),
    ];
  },

  beginner(mood) {
    const fur = "#e6d5bd";
    const ear = shape("M0 0C-13-12-10-40 0-43 10-40 13-12 0 0z", fur) + line("M0-11v-22", PINK, 6);
    return [
      mirror(at(10, -11, ear, mood === "dismayed" ? 68 : 13)),
      shape("M0-21C18-21 24-8 26 4 36 22 20 36 0 36S-36 22-26 4C-24-8-18-21 0-21z", fur),
      patch(oval(0, 23, 15, 11), WHITE),
      cheeks(20, 16),
      eyes(mood, 12, 2),
      muzzle(mood, 15, PINK),
      teeth(mood, 23.5),
    ];
  },

  amateur(mood) {
    const spines = Array.from({ length: 29 }, (_, i) => {
      const [reach, angle] = [i % 2 ? 47 : 36, (i - 14) * 0.16];
      return [Math.sin(angle) * reach, 4 - Math.cos(angle) * reach].map(Math.round);
    });
    return [
      shape(`M${spines.join(" ")}z`, SABLE),
      dots("M-33 12C-40-42 40-42 33 12", "#b08558", 3.5, 9),
      shape("M0-11C10-26 29-14 28 6 27 24 12 35 0 35S-27 24-28 6C-29-14-10-26 0-11z", CREAM),
      at(24, -34, gem(0, 0, 9, "#d93a30") + shape("M0-8q0-8 9-7-1 7-9 7z", GREEN), 20),
      cheeks(18, 15),
      eyes(mood, 12, 2),
      muzzle(mood, 15),
    ];
  },

  club(mood) {
    const gape = { calm: 0, pleased: 7, dismayed: 3 }[mood];
    const corner = mood === "dismayed" ? 19 : 12;
    return [
      shape("M-4-34q-9-12 0-13 0 5 4 7 1-11 10-8-5 4-4 14z", WHITE),
      shape("M0-37C34-37 34 6 17 23q-3 10 1 18-18 11-36 0 4-8 1-18C-34 6-34-37 0-37z", WHITE),
      cheeks(19, 3),
      eyes(mood, 12, -10, { brow: "M-4-9q5-3 9 0" }),
      shape(`M-17 ${corner}Q0 ${44 + 2 * gape} 17 ${corner}z`, "#d9691a"),
      patch(`M-13 14Q0 ${30 + 2 * gape} 13 14z`, WINE),
      shape(`M0-4C8-4 9 7 19 ${corner} 12 26-12 26-19 ${corner}-9 7-8-4 0-4z`, ORANGE),
      mirror(line("M3.5 5l1 3")),
    ];
  },

  regular(mood) {
    const fur = "#8f9bb0";
    return [
      mirror(shape("M8-24 31-43q6 16 0 36z", fur), patch("M17-24l11-10q2 9 0 17z", PINK)),
      shape(oval(0, 4, 35, 31), fur),
      line("M0-26v11M-9-25l2 8M9-25l-2 8", "#4d566b", 3.5),
      patch("M0 2C5 12 20 12 18 23 14 37-14 37-18 23-20 12-5 12 0 2z", WHITE),
      eyes(mood, 15, -1, { iris: "#b5dc5c", size: 1.15 }),
      muzzle(mood, 14, PINK),
      whiskers(17),
    ];
  },

  veteran(mood) {
    const fur = "#74767f";
    return [
      mirror(shape("M9-26 26-50q9 16 4 38z", fur), patch("M18-26l7-12q3 9 1 18z", "#3b3940")),
      shape(
        "M0-31C20-31 30-20 31-6l10 12-7 2 5 10-10 1L0 37-29 19l-10-1 5-10-7-2 10-12C-30-20-20-31 0-31z",
        fur,
      ),
      patch("M0 8 9 4q12 6 22 2l-3 12L0 35-28 18l-3-12q10 4 22-2z", "#d9d9de"),
      shape("M-7-2C-9 12-15 16-15 26-14 43 14 43 15 26 15 16 9 12 7-2", "#d9d9de"),
      eyes(mood, 15, -7, { iris: GOLD, brow: "M-7-4l14-5" }),
      muzzle(mood, 18, INK, 1.15),
      mood === "dismayed" ? "" : mirror(shape("M3.5 28l2.5 6 2.5-7z", WHITE)),
    ];
  },

  expert(mood) {
    const fur = "#e8702a";
    return [
      mirror(shape("M7-24 32-47q8 18-1 40z", fur), patch("M17-23l12-13q3 10-1 20z", SABLE)),
      shape("M0-28C22-28 30-14 42 10 30 22 14 28 0 38-14 28-30 22-42 10-30-14-22-28 0-28z", fur),
      patch("M0 20C6 4 22 3 40 10 29 21 14 27 0 37-14 27-29 21-40 10-22 3-6 4 0 20z", WHITE),
      eyes(mood, 15, -4, { iris: "#b5dc5c", brow: "M-6-1q4-7 11-3l4-2" }),
      muzzle(mood, 19, INK, 0.9),
    ];
  },

  candidate(mood) {
    const gape = { calm: 0, pleased: 9, dismayed: 4 }[mood];
    return [
      shape(
        "M-6-32-12-44l12 6 4-11 5 13C36-30 35 8 29 22l5 14-12-2-4 11-9-5-9 9-9-9-9 5-4-11-12 2 5-14C-35 8-36-26-6-32z",
        "#33364a",
      ),
      line("M-24-17q6-9 15-10M-21 26l-2 4M-10 31v4M10 33v3", "#6f7cb5", 2.5),
      eyes(mood, 14, -8, { iris: WHITE, brow: "M-7-8l13-2", pen: "#c3ccd4" }),
      shape(`M-9 10Q2 ${26 + gape} 20 ${25 + gape} 14 14 9 8z`, "#8b8f9e"),
      shape("M-10 10C-8-8 18-8 33 25 18 16 4 19-10 10z", "#c3c6d1"),
      line("M1 4l3 1"),
    ];
  },

  champion(mood) {
    const plumage = "#9a6b42";
    return [
      shape(
        "M0-28Q18-30 33-43q3 12-1 22C46 10 30 40 0 40S-46 10-32-21q-4-10-1-22Q-18-30 0-28z",
        plumage,
      ),
      mirror(patch(oval(15, -2, 18, 19), CREAM), line("M0-8Q6-24 29-27", SABLE, 3)),
      line("M-17 26l4 4 4-4M-4 31l4 4 4-4M9 26l4 4 4-4", CREAM, 2),
      eyes(mood, 15, -1, { iris: GOLD, size: mood === "calm" ? 1.6 : 1.3 }),
      mirror(line(oval(15, -1, 13.5), OCHRE, 2)),
      shape("M0 5q8 3 0 19Q-8 8 0 5z", ORANGE),
    ];
  },

  master(mood) {
    const fur = "#85522e";
    return [
      mirror(shape(oval(27, -26, 12), fur), patch(oval(27, -26, 6.5), "#d9a870")),
      shape("M0-33C24-33 33-16 37 6 40 28 20 39 0 39S-40 28-37 6C-33-16-24-33 0-33z", fur),
      patch(oval(0, 17, 19, 18), "#e8c596"),
      eyes(mood, 15, -8, { brow: "M-5-8q6-3 11 1" }),
      muzzle(mood, 10, INK, 1.35),
    ];
  },
};

/** An embroidered shirt, which every animal wears. @param {string} colour */
export const shirt = (colour) =>
  shape("M-18 24C-36 36-64 36-70 82H70C64 36 36 36 18 24z", colour) +
  band("M-25 32q25 26 50 0M0 46v34", GOLD, 5) +
  dots("M-25 32q25 26 50 0M0 53v27", WINE, 2.4, 6);
