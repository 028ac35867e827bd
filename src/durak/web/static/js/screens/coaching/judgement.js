// A move with its judgement and its chances, on one line.

import { t } from "../../i18n/i18n.js";
import { el } from "../../ui/dom.js";
import { chances } from "../../ui/figures.js";

/** @import { Judgement } from "../../store/reviews.js" */

/** How a card is ringed. @type {Record<Judgement, string>} */
export const MARKS = {
  best: "good",
  good: "good",
  unsure: "hint",
  inaccuracy: "bad",
  mistake: "bad",
  blunder: "bad",
};

/** A proven half is a draw, where "50%" would read as an even game.
 * @param {number} score @param {boolean} proven */
export const isDraw = (score, proven) => proven && score === 0.5;

/** @param {number} score @param {boolean} proven */
const figureOf = (score, proven) =>
  isDraw(score, proven) ? t("grade.draw") : chances(score, proven);

/**
 * @param {import("../../ui/dom.js").Child[]} move Its label, with any words around it.
 * @param {{score: number, proven: boolean, judgement?: Judgement}} figures
 * @param {string} [figure] To show in place of its chances.
 */
export const moveLine = (move, { score, proven, judgement }, figure = figureOf(score, proven)) =>
  el(
    "span",
    { class: "move-line" },
    el("span", {}, ...move, " "),
    el(
      "span",
      { class: "figures" },
      judgement && el("span", { class: `grade ${judgement}` }, t(`grade.${judgement}`), " "),
      el("strong", {}, figure, " "),
    ),
  );
