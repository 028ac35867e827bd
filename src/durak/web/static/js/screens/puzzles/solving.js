// Solving one puzzle: the player's moves, the computer's best defence, and a wrong move refuted.

import { marksOf } from "../../board/position.js";
import { post } from "../../connection/http.js";
import { rich, t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { chooser } from "../../table/chooser.js";
import { hold } from "../../table/pace.js";
import { button, el, refill, sleep } from "../../ui/dom.js";
import { attempt } from "../../ui/failure.js";
import { stepper } from "../../ui/stepper.js";

/** @typedef {import("../../connection/types.js").Frame} Frame */
/** @typedef {{record: string, view: import("../../connection/types.js").View, frames: Frame[]}} Turn */
/** @typedef {Turn & {correct: boolean, solved: boolean, better: string | null}} Reply */
/**
 * @typedef {object} Desk where a puzzle is shown, and who is told how it went
 * @property {import("../../board/position.js").PositionView} position
 * @property {HTMLElement} caption the last move
 * @property {HTMLElement} controls
 * @property {(solved: boolean) => void} onEnd
 * @property {() => HTMLElement} nextButton
 * @property {AbortSignal} signal
 */

const MOVE_MS = 800;

/** @param {Turn} start @param {Desk} desk */
export function solve(start, { position, caption, controls, onEnd, nextButton, signal }) {
  const { seat, trump } = start.view;
  const pause = () => sleep(hold(MOVE_MS), signal);

  /** The deck is gone, so the other hand could be worked out: it is shown.
   * @param {Frame} frame @param {import("../../board/board.js").Look} [more] */
  function draw(frame, more = {}) {
    position.show(frame, trump, { seat, open: true, ...more });
    const name = t(frame.mover === seat ? "seat.you" : "seat.computer");
    const move = frame.move && moveLabel(frame.move);
    caption.replaceChildren(el("span", {}, move && rich("study.move", { name, move })));
  }

  /** @param {Turn} turn @param {string} [better] shown as the answer */
  function ask(turn, better) {
    const frame = turn.frames[turn.frames.length - 1];
    const hadFocus = controls.contains(document.activeElement);
    const choice = chooser(turn.view, (move) => attempt(controls, signal, () => play(turn, move)));
    draw(frame, { ...choice.look, marks: better ? marksOf(better, "good") : {} });
    const answer = better
      ? el("p", {}, rich("puzzle.answerIs", { move: moveLabel(better) }))
      : null;
    refill(controls, answer, choice.element);
    if (hadFocus) position.focus();
  }

  /** @param {Turn} turn @param {string} move */
  async function play(turn, move) {
    controls.focus({ preventScroll: true });
    draw(turn.frames[turn.frames.length - 1], { marks: marksOf(move, "picked") });
    refill(controls);
    /** @type {Reply} */
    const reply = await post("api/puzzles/moves", { record: turn.record, move }, { signal });
    if (reply.solved || !reply.correct) onEnd(reply.solved);
    if (!reply.correct) return refute(turn, move, reply);

    refill(controls, el("p", { class: "puzzle-verdict right" }, t("puzzle.right")));
    for (const [index, frame] of reply.frames.entries()) {
      if (index) await pause();
      if (signal.aborted) return;
      draw(frame);
    }
    if (!reply.solved) return ask(reply);
    refill(controls, el("p", { class: "puzzle-verdict right" }, t("puzzle.solved")), nextButton());
  }

  /** Plays the line out by itself until the player takes over. @param {Turn} turn
   * @param {string} move @param {Reply} reply */
  async function refute(turn, move, { frames, view, better }) {
    const last = frames.length - 1;
    const steps = stepper(last, (step) =>
      draw(frames[step], { marks: step ? {} : marksOf(move, "bad") }),
    );
    const verdict = view.outcome?.fool === null ? "puzzle.onlyDraws" : "puzzle.loses";
    refill(
      controls,
      el("p", { class: "puzzle-verdict wrong" }, rich(verdict, { move: moveLabel(move) })),
      el(
        "div",
        { class: "row" },
        button(t("puzzle.retry"), () => ask(turn), "primary"),
        better && button(t("puzzle.answer"), () => ask(turn, better)),
      ),
      steps.element,
    );
    let taken = false;
    for (const type of ["pointerdown", "keydown"]) {
      steps.element.addEventListener(type, () => {
        taken = true;
      });
    }
    for (let step = 0; step <= last && !taken && steps.element.isConnected; step++) {
      steps.go(step);
      await pause();
      if (signal.aborted) return;
    }
  }

  ask(start);
}
