// The player's chances at each decision, as a graph from which a decision can be picked.

import { isDraw, nameOf } from "../../coaching/judgement.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { chart, spread } from "../../ui/chart.js";
import { chances, percent } from "../../ui/figures.js";

/** @typedef {import("../../store/reviews.js").Review} Review */

/** @param {number} base the chances of an even game at this table
 * @param {(index: number) => void} onPick */
export function reviewGraph(base, onPick) {
  const picture = el("div", {});
  // A real slider, unseen, gives the graph its keys and its voice.
  const slider = el("input", {
    type: "range",
    class: "visually-hidden",
    min: 0,
    "aria-label": t("review.graph"),
  });
  slider.addEventListener("input", () => onPick(slider.valueAsNumber));
  const caption = el("p", { class: "muted" }, t("review.assumes"));
  const element = el("div", { class: "review-graph" }, slider, picture, caption);
  let places = 0;

  /** @param {PointerEvent} event */
  function point(event) {
    const box = picture.firstElementChild?.getBoundingClientRect();
    if (!box || !event.buttons) return;
    onPick(Math.round(((event.clientX - box.left) / box.width) * (places - 1)));
  }
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    point(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) point(event);
  });

  return {
    element,
    /** @param {Review} review @param {number} picked */
    draw({ decisions, total, summary }, picked) {
      // The last place on the graph is the result.
      places = total + 1;
      const scores = decisions.map((decision) => decision.best_score);
      if (summary) scores.push(summary.result ?? decisions.at(-1)?.score ?? base);
      /** @type {[number, number][]} */
      const line = scores.map((y, index) => [spread(index, places), y]);
      const dots = decisions.flatMap(({ grade }, index) => {
        const [x, y] = line[index];
        return grade ? { x, y, kind: grade } : [];
      });
      picture.replaceChildren(
        chart({ line, dots, ticks: [1, 0.5, 0].map(percent), cursor: line[picked][0], base }),
      );

      const { best_score, proven } = decisions[picked];
      const figures = { number: picked + 1, total, chances: chances(best_score, proven) };
      slider.max = String(decisions.length - 1);
      slider.value = String(picked);
      const where = t(isDraw(best_score, proven) ? "review.pointDrawn" : "review.point", figures);
      slider.setAttribute("aria-valuetext", `${where}. ${t(`grade.${nameOf(decisions[picked])}`)}`);
    },
  };
}
