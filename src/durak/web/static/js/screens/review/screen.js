// The coach's review of a finished game, shown as it arrives.

import { positionView } from "../../board/position.js";
import { reviewing } from "../../connection/reviews.js";
import { loadSource } from "../../connection/source.js";
import { t } from "../../i18n/i18n.js";
import { fairShare } from "../../store/tables.js";
import { announce } from "../../ui/dialog.js";
import { button, el, setChildren } from "../../ui/dom.js";
import { attempt, fillLater } from "../../ui/failure.js";
import { Problem } from "../../ui/problem.js";
import { go } from "../../ui/router.js";
import { stepButton, stepByArrows } from "../../ui/stepper.js";
import { loadArea } from "../study.js";
import { decisionView } from "./decision.js";
import { reviewGraph } from "./graph.js";
import { headline, luckAndSkill } from "./summary.js";

/** @typedef {import("../../ui/router.js").Screen} Screen */
/** @typedef {import("../../store/reviews.js").Review} Review */

/** @param {Screen} screen @param {string} address */
export async function open(screen, address) {
  await loadArea("review", "chart");
  screen.setTitle(t("review.title"));
  screen.setSize("full");
  fillLater(screen, async () => show(screen, await loadSource(address, screen.signal), address));
}

function progressView() {
  const bar = el("progress", { "aria-label": t("review.working") });
  const words = el("p", {}, t("review.working"));
  return {
    element: el(
      "div",
      { class: "stack" },
      words,
      bar,
      el("p", { class: "muted" }, t("review.leave")),
    ),
    /** @param {Review} review */
    show({ decisions, total }) {
      // One more step follows the last decision: the sums of luck and skill.
      bar.max = total + 1;
      bar.value = decisions.length;
      const key = decisions.length < total ? "review.progress" : "review.summing";
      words.textContent = t(key, { done: decisions.length, total });
    },
  };
}

/** @param {Screen} screen @param {import("../../connection/source.js").Source} source
 * @param {string} address */
async function show(screen, source, address) {
  const { name, seat, replay, players } = source;
  if (!source.result) screen.setTitle(t("review.titleFor", { name: players[seat] }));
  /** @type {Review} */
  let review = { decisions: [], total: 0, marks: [], summary: null };
  let picked = -1;
  /** The decision to show once it has arrived. */
  let wanted = screen.place.picked ?? 0;
  let untouched = screen.place.picked === undefined;

  const position = positionView(screen.signal);
  const detail = decisionView(screen, source, position);
  const graph = reviewGraph(fairShare(replay.rules), choose);
  const progress = progressView();
  const top = el("div", { class: "review-top" }, progress.element);
  const steps = el(
    "div",
    { class: "stepper", hidden: true },
    stepButton("previous", () => choose(picked - 1)),
    graph.element,
    stepButton("next", () => choose(picked + 1)),
  );
  const where = el("p", { class: "decision-number muted" });
  const decision = el("div", { class: "decision", hidden: true }, where, detail.element);
  const more = el("div", { class: "review-more stack" });
  const stage = el("div", { class: "study-stage" }, position.element);
  const layout = el("div", { class: "study review" }, top, steps, stage, decision, more);
  // Once the player has begun to look around, the review's end must not move them.
  for (const part of [stage, detail.element]) {
    part.addEventListener("click", () => {
      untouched = false;
      wanted = Math.max(picked, 0);
      screen.keepPlace({ picked: wanted });
    });
  }

  /** @param {number} index */
  function choose(index) {
    untouched = false;
    if (!review.decisions.length) return;
    wanted = Math.max(0, Math.min(review.decisions.length - 1, index));
    screen.keepPlace({ picked: wanted });
    pick(wanted);
  }

  /** @param {number} index */
  function pick(index) {
    const { ply, move } = review.decisions[index];
    if (replay.frames[ply + 1]?.move !== move) throw new Problem("review_mismatch");
    if (index !== picked) detail.show(review.decisions[index]);
    picked = index;
    graph.draw(review, picked);
    setChildren(
      where,
      el("span", {}, t("review.where", { number: picked + 1, total: review.total }), " "),
      ply === review.summary?.turning_point && el("strong", {}, t("review.turningPoint")),
    );
    steps.hidden = false;
    decision.hidden = false;
  }

  /** @param {import("../../store/reviews.js").Summary} summary */
  function finish(summary) {
    const turning = review.decisions.findIndex(({ ply }) => ply === summary.turning_point);
    if (turning >= 0 && untouched) pick(turning);
    if (!review.decisions.length) more.append(el("p", {}, t("review.noChoices")));
    top.replaceChildren(headline(review, summary));
    const toTurning = turning >= 0 && button(t("review.toTurningPoint"), () => choose(turning));
    if (summary.split) more.append(luckAndSkill(summary.split));
    more.append(
      el(
        "div",
        { class: "row" },
        toTurning,
        button(t("review.replay"), () => go("replay", address)),
      ),
    );
    for (const line of top.querySelectorAll("p, li")) announce(line.textContent ?? "");
  }

  screen.body.replaceChildren(layout);
  position.show(replay.frames[0], replay.trump, { seat, rules: replay.rules, names: players });
  stepByArrows(screen.body, (by) => choose(picked + by));
  await attempt(top, screen.signal, async () => {
    const game = { name, seat, record: replay.record };
    for await (review of reviewing(game, screen.signal, review.total ? review : null)) {
      progress.show(review);
      if (review.decisions.length) pick(Math.min(wanted, review.decisions.length - 1));
      if (review.summary) finish(review.summary);
    }
  });
}
