// Numbers and dates in the reader's language, and the tile that shows one large.

import { el } from "../dom.js";
import { language } from "../i18n/i18n.js";

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return new Intl.NumberFormat(language(), { style: "percent" }).format(share);
}

/** Only a proof may claim certainty. @param {number} score @param {boolean} proven */
export const chances = (score, proven) =>
  percent(proven ? score : Math.min(0.99, Math.max(0.01, score)));

/** A change in chances as signed points out of 100. @param {number} change from -1 to 1 */
export function points(change) {
  const format = new Intl.NumberFormat(language(), { signDisplay: "exceptZero" });
  return format.format(Math.round(change * 100)).replace("-", "−");
}

/** @param {number} at @param {Intl.DateTimeFormatOptions} [more] */
export function dateText(at, more = {}) {
  const thisYear = new Date(at).getFullYear() === new Date().getFullYear();
  const year = thisYear ? undefined : "numeric";
  return new Date(at).toLocaleString(language(), { day: "numeric", month: "short", year, ...more });
}

/** @param {[label: string, value: string | number][]} figures */
export function tiles(figures) {
  return el(
    "dl",
    { class: "tiles" },
    ...figures.map(([label, value]) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, String(value))),
    ),
  );
}
