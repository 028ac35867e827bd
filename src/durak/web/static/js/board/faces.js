/** What stands for a seat: a computer's portrait, or the first letter of a person's name. */

import { portrait } from "../art/portraits.js";
import { lettersOf } from "../i18n/words.js";
import { el } from "../ui/dom.js";

/**
 * @param {number} seat
 * @param {(string | null)[]} [people]
 */
export function faceOf(seat, people) {
  const name = people?.[seat];
  if (!name) return portrait(seat);
  const letter = lettersOf(name)[0].toUpperCase();
  return el("span", { class: `monogram hue-${seat}`, "aria-hidden": "true" }, letter);
}
