/** What stands for a seat: a computer's portrait, or the first letter of a person's name. */

import { portrait } from "../art/portraits.js";
import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { computerName, lettersOf } from "../i18n/words.js";

/**
 * Where only names are known, as in a record, any but a seat's own computer is taken for a person.
 * @param {string[]} names By seat.
 */
export const peopleAmong = (names) =>
  names.map((name, seat) => ([computerName(seat), t("seat.you")].includes(name) ? null : name));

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
