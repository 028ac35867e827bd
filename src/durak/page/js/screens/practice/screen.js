// The player's own errors, set as puzzles until they are solved.

import { positionView } from "../../board/position.js";
import { backlogOffer } from "../../coaching/backlog.js";
import { loadCoaching } from "../../coaching/load.js";
import { loadSource } from "../../coaching/source.js";
import { renewReview } from "../../connection/reviews.js";
import { button, el, refill, setChildren } from "../../dom.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { Problem } from "../../problem.js";
import { exercises, INTERVALS, noteTry, ownResults } from "../../store/practice.js";
import { getReview, isLatest } from "../../store/reviews.js";
import { fillLater } from "../../ui/failure.js";
import { dateText, tiles } from "../../ui/figures.js";
import { go } from "../../ui/router.js";
import { stepByArrows } from "../../ui/stepper.js";
import { decisionView } from "../review/decision.js";
import { loadArea } from "../study.js";

/** @import { Exercise } from "../../store/practice.js" */
/** @import { Screen } from "../../ui/router.js" */

/** @param {Screen} screen @param {string} [name] The error being tried, so that a reload keeps it. */
export async function open(screen, name) {
  await Promise.all([loadArea("review"), loadStrings("practice"), loadCoaching()]);
  screen.setTitle(t("practice.title"));
  const exercise = named(name) ?? exercises().due[0];
  if (!exercise) return rest(screen);
  screen.setSize("full");
  screen.setArgument(exercise.name);
  fillLater(screen, async () => {
    const source = await loadSource(exercise.game.id, screen.signal);
    if (isLatest(getReview(source.name)?.summary)) return pose(screen, source, exercise);
    // What an earlier coach called an error may be the right move.
    refill(
      screen.body,
      el("p", { class: "waiting muted", role: "status" }, t("practice.checking")),
    );
    await renewReview(source, screen.signal);
    const confirmed = named(exercise.name);
    return confirmed
      ? pose(screen, source, confirmed)
      : go("practice", undefined, { replace: true });
  });
}

/** @param {string} [name] */
const named = (name) =>
  Object.values(exercises())
    .flat()
    .find((one) => one.name === name);

function counts() {
  const { due, later, solved } = exercises();
  return tiles([
    [t("practice.due"), due.length],
    [t("practice.later"), later.length],
    [t("practice.solved"), solved.length],
  ]);
}

const howItWorks = () => el("p", { class: "muted small" }, t("practice.how"));

/** With nothing to try: when there will be, and how to find more. @param {Screen} screen */
function rest(screen) {
  const { later, solved } = exercises();
  const date = later.length && dateText(later[0].due, { month: "long" });
  const state = later.length ? "rest" : solved.length ? "allSolved" : "none";
  const found = () => {
    const [first] = exercises().due;
    if (first) go("practice", first.name, { replace: true });
    else rest(screen);
  };
  const content = el(
    "div",
    { class: "practice-rest stack" },
    el("p", { class: "verdict", role: "status" }, t(`practice.${state}`, { date })),
    state !== "none" && counts(),
    howItWorks(),
    backlogOffer(ownResults(), screen.signal, found),
    button(t("practice.puzzles"), () => go("puzzles", undefined, { replace: true })),
  );
  refill(screen.body, content);
}

/** @param {Screen} screen @param {import("../../coaching/source.js").Source} source
 * @param {Exercise} exercise */
function pose(screen, source, { name, game, decision, due }) {
  const { ply, move } = decision;
  if (source.replay.frames[ply + 1]?.move !== move) throw new Problem("review_mismatch");
  const position = positionView(screen.signal);
  const schedule = el("p", { class: "schedule", role: "status" });
  const tally = el("div", {}, counts());

  /** @param {boolean} solved */
  function ended(solved) {
    const days = noteTry(name, solved);
    const missed = days === INTERVALS[0];
    const key = days === Infinity ? "learnt" : missed ? "missed" : "comesBack";
    schedule.textContent = t(`practice.${key}`, { count: days });
    setChildren(tally, counts());
  }

  function nextButton() {
    const next = exercises().due.find((one) => one.name !== name);
    const label = t(next ? "practice.next" : "practice.finish");
    return button(label, () => go("practice", next?.name, { replace: true }), "primary");
  }

  const detail = decisionView(screen, source, position, {
    onTry: (_, solved) => ended(solved),
    quiz: { nextButton },
  });
  const against = game.friends ? t("kind.friends") : levelName(game.level);
  const title = t("practice.from", { date: dateText(game.at), against });
  const review = () => go("review", `${game.id}~${game.seat}~${ply}`);
  const layout = el(
    "div",
    { class: "study practice" },
    el("h3", {}, title),
    el("div", { class: "study-stage" }, position.element),
    el("div", { class: "decision" }, schedule, detail.element),
    el(
      "div",
      { class: "review-more" },
      detail.more,
      el("div", { class: "stack" }, tally, howItWorks(), button(t("practice.review"), review)),
    ),
  );
  screen.body.replaceChildren(layout);
  stepByArrows(screen.body, detail.step);
  // Tried already, before a reload: this changes nothing, and says how that went.
  if (due > Date.now()) ended(false);
  if (detail.isSecret(decision)) detail.retry(decision);
  else detail.resume(decision);
}
