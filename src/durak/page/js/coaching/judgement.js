// A move with its judgement and its chances, on one line.

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { chances } from "../ui/figures.js";

/** @import { Judgement } from "../store/reviews.js" */

/** How a card is ringed. @type {Record<Judgement, string>} */
export const MARKS = {
  best: "good",
  good: "good",
  unsure: "hint",
  inaccuracy: "bad",
  mistake: "bad",
  blunder: "bad",
};

/** A wider gap than this is not close, though the search is not sure of it. As in wording.py. */
const CLOSE = 0.2;

/** What a move is called.
 * @param {{judgement?: Judgement, score: number, best_score?: number, loss?: number}} judged */
export function nameOf({ judgement, score, best_score = score, loss = best_score - score }) {
  return judgement === "unsure" && loss > CLOSE ? "unclear" : judgement;
}

/** A proven half is a draw, where "50%" would read as an even game.
 * @param {number} score @param {boolean} proven */
export const isDraw = (score, proven) => proven && score === 0.5;

/** @param {number} score @param {boolean} proven */
const figureOf = (score, proven) =>
  isDraw(score, proven) ? t("grade.draw") : chances(score, proven);

/**
 * @param {import("../dom.js").Child[]} move Its label, with any words around it.
 * @param {Parameters<typeof nameOf>[0] & {proven: boolean}} judged
 * @param {string} [figure] To show in place of its chances.
 */
export const moveLine = (move, judged, figure = figureOf(judged.score, judged.proven)) =>
  el(
    "span",
    { class: "move-line" },
    el("span", {}, ...move, " "),
    el(
      "span",
      { class: "figures" },
      judged.judgement &&
        el("span", { class: `grade ${judged.judgement}` }, t(`grade.${nameOf(judged)}`), " "),
      el("strong", {}, figure, " "),
    ),
  );
