// What a review says of the whole game: accuracy, errors, and how much of the result was luck.

import { has, t } from "../../i18n/i18n.js";
import { GRADES, PARTS } from "../../store/reviews.js";
import { el } from "../../ui/dom.js";
import { percent, points } from "../../ui/figures.js";

/** @typedef {import("../../store/reviews.js").Review} Review */
/** @typedef {import("../../store/reviews.js").Summary} Summary */

/** @param {Review} review @param {Summary} summary */
export function headline({ decisions }, { accuracy, verdict, result }) {
  const counts = GRADES.flatMap((grade) => {
    const count = decisions.filter((decision) => decision.grade === grade).length;
    return count
      ? el("li", { class: `grade ${grade}` }, t(`review.count.${grade}`, { count }))
      : [];
  });
  const clean = el("li", { class: "grade best" }, t("review.clean"));
  // Where luck is not measured there is no saying why, only how it ended.
  const ended = result === null ? "unfinished" : ["fool", "drawn", "escaped"][2 * result];
  const key = `verdict.${verdict?.code ?? ended}`;
  return el(
    "div",
    { class: "headline" },
    accuracy !== null &&
      el(
        "p",
        { class: "accuracy" },
        el("strong", {}, percent(accuracy / 100)),
        " ",
        t("review.accuracy"),
      ),
    has(key) && el("p", { class: "verdict" }, t(key)),
    decisions.length > 0 && el("ul", { class: "grades" }, ...(counts.length ? counts : [clean])),
  );
}

/** The parts in whole points, rounded so that they still add up to the whole.
 * @param {number[]} parts */
function wholePoints(parts) {
  let sum = 0;
  return parts.map((part) => {
    const before = Math.round(sum * 100);
    sum += part;
    return (Math.round(sum * 100) - before) / 100;
  });
}

/** @param {NonNullable<Summary["split"]>} split */
export function luckAndSkill(split) {
  const parts = wholePoints(PARTS.map((part) => split[part]));
  const widest = Math.max(0.25, ...parts.map(Math.abs));
  const rows = PARTS.map((name, index) => {
    const bar = el("span", { class: parts[index] < 0 ? "against" : "for" });
    bar.style.width = `${(Math.abs(parts[index]) / widest) * 50}%`;
    return el(
      "div",
      {},
      el("dt", {}, t(`split.${name}`)),
      el("dd", {}, el("span", { class: "split-bar" }, bar), points(parts[index])),
    );
  });
  const end = 0.5 + parts.reduce((sum, part) => sum + part);
  return el(
    "section",
    { class: "stack" },
    el("h3", {}, t("split.title")),
    el("dl", { class: "split" }, ...rows),
    el("p", { class: "muted" }, t("split.note", { end: Math.round(end * 100) })),
  );
}
