/** The table's sounds, unless they are muted. */

import { setting } from "../store/settings.js";
import { playSound } from "../ui/sounds.js";

/** @import { Sound } from "../ui/sounds.js" */

/** @type {Record<string, Sound>} */
const EVENT_SOUNDS = {
  deal: "deal",
  attack: "lay",
  defend: "beat",
  transfer: "transfer",
  show: "transfer",
  pickup: "take",
  discard: "discard",
  draw: "draw",
};

/** @param {Sound} [name] */
export function sound(name) {
  if (name && !setting("muted")) playSound(name);
}

/** @param {{type: string}} event */
export const soundOf = (event) => sound(EVENT_SOUNDS[event.type]);
