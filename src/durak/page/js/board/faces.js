/** What stands for a seat: a portrait, or the first letter of its name. */

import { foolsCap, hasPortrait, portrait } from "../art/portraits.js";
import { el } from "../dom.js";
import { lettersOf } from "../i18n/words.js";

/** @import { Mood } from "../art/portraits.js" */
/** @import { Scene } from "./scene.js" */

/**
 * Who sits at a table, by seat.
 * @typedef {object} Company
 * @property {string[]} names
 * @property {(string | null)[]} [faces] A level, one of the townsfolk, or null for neither.
 * @property {number[]} [fools] Given once the game is over.
 */

/**
 * @param {object} sitter
 * @param {string | null} [sitter.face]
 * @param {string} [sitter.name]
 * @param {number} [sitter.seat] It chooses the colours.
 * @param {Mood} [sitter.mood]
 * @param {boolean} [sitter.fool]
 */
export function faceOf({ face, name = "", seat, mood = "calm", fool = false }) {
  const likeness =
    face && hasPortrait(face)
      ? portrait(face, mood, seat)
      : el("span", { class: `monogram hue-${seat}` }, lettersOf(name)[0]?.toUpperCase());
  const attributes = {
    class: "face",
    "aria-hidden": "true",
    "data-face-of": face,
    "data-mood": mood,
  };
  return el("span", attributes, likeness, fool && foolsCap());
}

/** @param {number} seat @param {number[]} fools @returns {Mood} */
export function moodAtEnd(seat, fools) {
  if (!fools.length) return "calm";
  return fools.includes(seat) ? "dismayed" : "pleased";
}

/** A face follows only what everyone can see, so it never gives a hand away.
 * @param {Scene} scene @param {number} seat @returns {Mood} */
function moodInPlay({ out, taking, defender }, seat) {
  if (out.includes(seat)) return "pleased";
  return taking && seat === defender ? "dismayed" : "calm";
}

/**
 * What `faceOf` needs to draw a seat as it is now.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Company} company
 */
export const sitterAt = (scene, seat, { names, faces, fools }) => ({
  face: faces?.[seat],
  name: names[seat],
  seat: names.length > 2 ? seat : undefined,
  mood: fools ? moodAtEnd(seat, fools) : moodInPlay(scene, seat),
  fool: fools?.includes(seat),
});
