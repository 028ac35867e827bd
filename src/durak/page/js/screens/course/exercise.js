/** One position of a lesson: the player's move, whether it follows the idea, and what comes of it. */

import { frameScene } from "../../board/position.js";
import { moveLine } from "../../coaching/judgement.js";
import { lineView } from "../../coaching/line.js";
import { lineFrames } from "../../connection/reviews.js";
import { button, el, refill } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { moveLabel, seatNames, wording } from "../../i18n/words.js";
import { NOTHING } from "../../table/input.js";
import { createTable } from "../../table/table.js";
import { toast } from "../../ui/dialog.js";
import { problemText } from "../../ui/failure.js";

/** @import { Answer, Exercise, Frame } from "../../connection/types.js" */

/**
 * @typedef {object} Desk Where a position is shown, and who is told how it went.
 * @property {HTMLElement} felt
 * @property {HTMLElement} controls
 * @property {AbortSignal} signal
 * @property {boolean} focus Whether the keyboard goes to the hand.
 * @property {(right: boolean) => "right" | "again" | "learnt"} onMove Gives what a right one is called.
 * @property {() => HTMLElement[]} onward The buttons that follow a right move.
 */

/** @param {Exercise} exercise @param {Desk} desk */
export function playExercise(exercise, { felt, controls, signal, focus, onMove, onward }) {
  const { view, record, ply, advice, answers, hands } = exercise;
  const { seat, trump, rules } = view;
  const before = { taking: view.taking, hands };
  /** @param {string} move */
  const answerTo = (move) => /** @type {Answer} */ (answers.find((one) => one.move === move));

  /** @type {import("../../table/types.js").Connection<any>} */
  const connection = {
    async move(_last, move, turn) {
      const answer = answerTo(move);
      judged(answer, await lineFrames({ record, ply }, answer.line, turn));
      return null;
    },
  };
  const table = createTable(felt, connection, {
    failed: (error) => toast(problemText(error)),
    drawn() {
      felt.parentElement?.classList.toggle("concluded", table.state.phase === "over");
    },
  });
  signal.addEventListener("abort", table.destroy);

  /** A proven line shows every hand, and any other only the cards that were known.
   * @param {Frame} frame @param {boolean} proven */
  function sceneAt(frame, proven) {
    const scene = frameScene(frame, trump, { seat, rules, open: true });
    const shown = frame.hands.map((hand, owner) => {
      const known = hand.filter((card) => proven || owner === seat || hands[owner].includes(card));
      return [...known, ...hand.slice(known.length).map(() => null)];
    });
    return { ...scene, hands: shown };
  }

  const idea = () => el("p", { class: "idea" }, wording(`why.${advice}`, exercise.named, ""));

  /** The move beside the one that the lesson warns against. @param {Answer} right */
  function comparison(right) {
    const rows = [right, answerTo(exercise.instead)].map((answer) => {
      const look = { class: answer.right ? "right" : "wrong" };
      return el("li", look, moveLine([moveLabel(answer.move, before)], answer));
    });
    const title = el("span", { class: "muted" }, t("course.chances"));
    return el("div", { class: "lesson-chances small" }, title, el("ul", {}, ...rows));
  }

  /** @param {Answer} answer @param {Frame[]} frames */
  function judged(answer, frames) {
    const { right, proven } = answer;
    const called = onMove(right);
    const names = seatNames(table.state.scene);
    const line = lineView(
      { frames, names, seat, mark: right ? "good" : "bad" },
      (frame, highlights) =>
        table.clear({ phase: "over", scene: sceneAt(frame, proven), highlights }),
    );
    const [buttons, ...words] = right ? praise(answer, called) : fault(answer);
    controls.focus({ preventScroll: true });
    refill(
      controls,
      ...words,
      el("div", { class: "row" }, ...buttons),
      right && comparison(answer),
      el("p", { class: "muted small" }, t(proven ? "course.proven" : "course.guessed")),
      line.element,
    );
    line.go(1);
    buttons.find((one) => one.matches(".primary"))?.focus({ preventScroll: true });
    for (const part of [buttons[0], felt]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {Answer} answer @param {string} called @returns {[HTMLElement[], ...HTMLElement[]]} */
  function praise(answer, called) {
    const verdict = el("p", { class: "puzzle-verdict right" }, t(`course.${called}`));
    const another = answer.move !== exercise.move;
    const like = rich("course.alike", { move: moveLabel(exercise.move, before) });
    const note = another ? like : called === "again" && t("course.firstTries");
    if (note) verdict.append(" ", el("small", { class: "muted" }, note));
    return [onward(), verdict, idea()];
  }

  /** @param {Answer} answer @returns {[HTMLElement[], ...HTMLElement[]]} */
  function fault({ move, score, proven }) {
    const key = !proven || score === 1 ? "worse" : score ? "onlyDraws" : "loses";
    const words = rich(`course.${key}`, { move: moveLabel(move, before) });
    const retry = button(t("course.retry"), () => ask(true), "primary");
    return [
      [retry, button(t("course.answer"), showAnswer)],
      el("p", { class: "puzzle-verdict wrong" }, words),
      el("p", { class: "idea" }, t(`nudge.${advice}`)),
    ];
  }

  /** @param {boolean} focused */
  async function ask(focused) {
    refill(controls);
    await table.begin({ view, events: [], hands });
    if (focused) table.focus();
  }

  async function showAnswer() {
    await ask(true);
    refill(controls, idea());
    const named = Object.values(exercise.named).flatMap((cards) => cards.split("+"));
    const highlights = Object.fromEntries(named.map((card) => [card, "named"]));
    table.update({ selection: { ...NOTHING, hinted: exercise.move }, highlights });
  }

  ask(focus);
}
