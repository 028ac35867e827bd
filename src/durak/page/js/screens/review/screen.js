// The coach's review of a finished game, shown as it arrives.

import { positionView } from "../../board/position.js";
import { loadCoaching } from "../../coaching/load.js";
import { practiceButton } from "../../coaching/practice-button.js";
import { addressOf, loadSource } from "../../coaching/source.js";
import { renewReview, reviewing } from "../../connection/reviews.js";
import { button, el, setAttribute, setChildren } from "../../dom.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { Problem } from "../../problem.js";
import { exerciseName, noteTry } from "../../store/practice.js";
import { getReview, isCurrent, isLatest, isMixed, stoodInPlies } from "../../store/reviews.js";
import { fairShare } from "../../store/tables.js";
import { announce } from "../../ui/dialog.js";
import { attempt, fillLater } from "../../ui/failure.js";
import { go } from "../../ui/router.js";
import { stepButton, stepByArrows } from "../../ui/stepper.js";
import { loadArea } from "../study.js";
import { decisionView } from "./decision.js";
import { figures } from "./figures.js";
import { reviewGraph } from "./graph.js";
import { headline, noChoices, standInNote } from "./summary.js";

/** @typedef {import("../../ui/router.js").Screen} Screen */
/** @typedef {import("../../store/reviews.js").Review} Review */

const AGAIN = "again";

/** @param {Screen} screen
 * @param {string} address A game's. After a second ~ may come a ply to open at, or `AGAIN` to replace
 *   an earlier coach's review. */
export async function open(screen, address) {
  await Promise.all([loadArea("review", "chart"), loadCoaching(), loadStrings("habits")]);
  screen.setTitle(t("review.title"));
  screen.setSize("full");
  fillLater(screen, async () => {
    const source = await loadSource(address, screen.signal);
    const kept = getReview(source.name);
    const [, , wish] = address.split("~");
    const outdated = kept?.summary && !isLatest(kept.summary) && wish !== AGAIN ? kept : null;
    await show(screen, source, address, outdated);
  });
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

/**
 * @param {Screen} screen
 * @param {import("../../coaching/source.js").Source} source
 * @param {string} address
 * @param {Review | null} outdated An earlier coach's review, to show until there is a new one.
 */
async function show(screen, source, address, outdated) {
  /** NaN if the address names none. */
  const linkedPly = Number.parseInt(address.split("~")[2], 10);
  const { name, seat, replay, players } = source;
  if (!source.result) screen.setTitle(t("review.titleFor", { name: players[seat] }));
  /** @type {Review} */
  let review = { decisions: [], total: 0, marks: [], summary: null };
  let picked = -1;
  /** The ply that was showing before a reload or another screen. @type {number | undefined} */
  let leftAt = screen.place.ply;
  /** The ply of the decision to show once it has arrived. */
  let wanted = leftAt ?? (linkedPly || 0);
  let untouched = leftAt === undefined && Number.isNaN(linkedPly);
  /** Whether the player has done anything that opening the screen afresh would interrupt. */
  let engaged = false;
  /** @type {HTMLElement | undefined} */
  let toPractice;

  const position = positionView(screen.signal);
  const detail = decisionView(screen, source, position, { onTry, outdated: outdated !== null });
  const graph = reviewGraph(fairShare(replay.rules), choose);
  const progress = progressView();
  const top = el("div", { class: "review-top" }, progress.element);
  const steps = el(
    "div",
    { class: "stepper", hidden: true },
    stepButton("previous", () => choose(picked - 1), t("review.previous")),
    graph.element,
    stepButton("next", () => choose(picked + 1), t("review.next")),
  );
  const where = el("p", { class: "muted" });
  const toError = button(t("review.nextError"), () => toDecision(nextError()), "quiet");
  const head = el("div", { class: "decision-head" }, where, toError);
  const decision = el("div", { class: "decision", hidden: true }, head, detail.element);
  // A review on the old scale says so beside its figure, and is made again only when asked.
  const renewing = isCurrent(outdated?.summary);
  const age = el("p", { class: "muted small" }, t(`review.${renewing ? "renewing" : "outdated"}`));
  const closing = el("div", { class: "stack" });
  const more = el("div", { class: "review-more" }, detail.more, closing);
  const stage = el("div", { class: "study-stage" }, position.element);
  const layout = el("div", { class: "study review" }, top, steps, stage, decision, more);
  // Once the player has begun to look around, the review's end must not move them.
  for (const part of [stage, detail.element, detail.more]) {
    part.addEventListener("click", engage, { capture: true });
  }

  function engage() {
    engaged = true;
    if (picked >= 0) stayAt(picked);
  }

  /** An error here is the same puzzle as in practice, so a try at it counts there.
   * @param {number} ply @param {boolean} solved */
  function onTry(ply, solved) {
    if (!source.result) return;
    noteTry(exerciseName(name, ply), solved);
    const before = toPractice;
    toPractice = practiceButton();
    before?.replaceWith(toPractice);
  }

  /** A move that was no error did not turn the game, however the chances swung after it.
   * @param {number} index */
  const turnAt = (index) => (review.decisions[index].grade ? "turningPoint" : "swing");

  /** @param {number} index */
  function stayAt(index) {
    untouched = false;
    leftAt = undefined;
    wanted = review.decisions[index].ply;
    screen.keepPlace({ ply: wanted });
  }

  /** @param {number} index */
  function choose(index) {
    if (!review.decisions.length) return;
    const within = Math.max(0, Math.min(review.decisions.length - 1, index));
    stayAt(within);
    pick(within);
  }

  /** @param {number} index */
  function pick(index) {
    const { ply, move } = review.decisions[index];
    if (replay.frames[ply + 1]?.move !== move) throw new Problem("review_mismatch");
    steps.hidden = false;
    decision.hidden = false;
    if (index !== picked) (ply === leftAt ? detail.resume : detail.show)(review.decisions[index]);
    picked = index;
    graph.draw(review, picked);
    toError.hidden = nextError() < 0;
    markExample();
    setChildren(
      where,
      el("span", {}, t("review.where", { number: picked + 1, total: review.total }), " "),
      ply === review.summary?.turning_point && el("strong", {}, t(`review.${turnAt(picked)}`)),
    );
  }

  function markExample() {
    for (const example of top.querySelectorAll("[data-ply]")) {
      const showing = example.getAttribute("data-ply") === String(review.decisions[picked]?.ply);
      setAttribute(example, "aria-current", showing && "true");
    }
  }

  /** The index of the error after this decision, or past the last one, of the first. */
  function nextError() {
    const errors = review.decisions.flatMap(({ grade }, i) => (grade && i !== picked ? i : []));
    return errors.find((index) => index > picked) ?? errors[0] ?? -1;
  }

  /** @param {number} index */
  function toDecision(index) {
    choose(index);
    detail.bringIntoSight();
    const staying = document.activeElement === toError && !toError.hidden;
    if (!staying) detail.element.focus({ preventScroll: true });
  }

  /** @param {import("../../store/reviews.js").Summary} summary */
  function finish(summary) {
    const turning = review.decisions.findIndex(({ ply }) => ply === summary.turning_point);
    if (turning >= 0 && untouched) pick(turning);
    const practised = source.result && !outdated && !isMixed(source.result);
    toPractice = practiceButton();
    const ofReplay = source.result ? name : addressOf(name, seat);
    const offer = el(
      "div",
      { class: "outdated" },
      age,
      button(t("review.again"), () => go("review", `${name}~${seat}~${AGAIN}`, { replace: true })),
    );
    setChildren(
      top,
      headline(review, summary, source, toDecision),
      standInNote(source),
      outdated && offer,
      figures(screen, review, summary, source),
    );
    markExample();
    setChildren(
      closing,
      !review.decisions.length && noChoices(source),
      el(
        "div",
        { class: "row" },
        turning >= 0 && button(t(`review.to.${turnAt(turning)}`), () => toDecision(turning)),
        button(t("review.replay"), () => go("replay", ofReplay)),
        practised && review.decisions.some(({ grade }) => grade) && toPractice,
      ),
    );
    // The player came for one decision, or has come back to where they were.
    if (leftAt !== undefined) screen.body.scrollTop = screen.place.scroll ?? 0;
    else if (linkedPly === review.decisions[picked]?.ply) detail.bringIntoSight();
    for (const line of top.querySelectorAll(":is(h3, p):not(.fold *)"))
      announce(line.textContent ?? "");
  }

  screen.body.replaceChildren(layout);
  position.show(replay.frames[0], replay.trump, {
    seat,
    rules: replay.rules,
    names: players,
    faces: source.faces,
  });
  stepByArrows(screen.body, (by) => detail.step(by) || choose(picked + by));
  await attempt(top, screen.signal, async () => {
    const game = { name, seat, record: replay.record, stoodIn: stoodInPlies(source, seat) };
    const soFar = review.total ? review : null;
    for await (review of outdated ? [outdated] : reviewing(game, screen.signal, soFar)) {
      progress.show(review);
      const index = review.decisions.findIndex(({ ply }) => ply >= wanted);
      if (review.decisions.length) pick(index < 0 ? review.decisions.length - 1 : index);
      if (review.summary) finish(review.summary);
    }
  });
  if (!renewing) return;
  // If this fails the kept review stays, with the offer to make it again, which says why not.
  const renewed = await renewReview(source, screen.signal).catch(() => false);
  age.textContent = t("review.outdated");
  if (renewed && !engaged && !screen.signal.aborted) go("review", address, { replace: true });
}
