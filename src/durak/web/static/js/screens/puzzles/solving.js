/** Solving one puzzle: the player's moves, the computer's best defence, and a wrong move refuted. */

import { frameScene, marksOf } from "../../board/position.js";
import { puzzleConnection, puzzleTurn } from "../../connection/tables.js";
import { rich, t } from "../../i18n/i18n.js";
import { moveLabel, seatNames } from "../../i18n/words.js";
import { NOTHING } from "../../table/input.js";
import { hold } from "../../table/pace.js";
import { createTable } from "../../table/table.js";
import { toast } from "../../ui/dialog.js";
import { button, el, refill, sleep } from "../../ui/dom.js";
import { problemText } from "../../ui/failure.js";
import { stepper } from "../../ui/stepper.js";

/** @import { PuzzleTurn } from "../../connection/tables.js" */
/** @import { Puzzle, PuzzleStep } from "../../connection/types.js" */

/**
 * @typedef {object} Desk Where a puzzle is shown, and who is told how it went.
 * @property {HTMLElement} felt
 * @property {HTMLElement} controls
 * @property {(solved: boolean) => void} onEnd
 * @property {() => HTMLElement} nextButton
 * @property {AbortSignal} signal
 */

const MOVE_MS = 800;

/**
 * @param {"right" | "wrong"} kind
 * @param {string | Node} words
 */
const verdict = (kind, words) => el("p", { class: `puzzle-verdict ${kind}` }, words);

/**
 * The deck is gone, so the other hand could be worked out: it is shown.
 * @param {Puzzle} puzzle
 * @param {Desk} desk
 */
export function solve(puzzle, { felt, controls, onEnd, nextButton, signal }) {
  const { seat, trump, rules } = puzzle.view;
  const table = createTable(felt, puzzleConnection(judged), {
    failed: (error) => toast(problemText(error)),
    ended: () => conclude(verdict("right", t("puzzle.solved")), nextButton()),
  });
  signal.addEventListener("abort", table.destroy);

  /** Shows how the attempt ended, and takes the keyboard there. @param {HTMLElement[]} content */
  function conclude(...content) {
    controls.focus({ preventScroll: true });
    refill(controls, ...content);
    controls.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {PuzzleTurn} turn
   * @param {string} [better] Shown as the answer.
   */
  async function ask(turn, better) {
    const hadFocus = controls.contains(document.activeElement);
    refill(controls);
    await table.begin(turn);
    if (better) {
      const move = moveLabel(better, table.state.scene);
      refill(controls, el("p", {}, rich("puzzle.answerIs", { move })));
      table.update({ selection: { ...NOTHING, hinted: better } });
    }
    if (hadFocus) table.focus();
  }

  /**
   * @param {PuzzleStep} step
   * @param {string} move
   * @param {PuzzleTurn} turn In which it was played.
   */
  function judged(step, move, turn) {
    if (step.solved || !step.correct) onEnd(step.solved);
    if (step.correct) refill(controls, verdict("right", t("puzzle.right")));
    else refute(step, move, turn);
  }

  /**
   * Plays the line out by itself until the player takes over.
   * @type {typeof judged}
   */
  async function refute({ frames, view, better }, move, turn) {
    const first = { taking: turn.view.taking, hands: turn.hands };
    const last = frames.length - 1;
    const steps = stepper(last, (step) => {
      const frame = frames[step];
      const scene = frameScene(frame, trump, { seat, rules, open: true });
      const name = seatNames(scene)[frame.mover ?? seat];
      const played = () => moveLabel(frame.move ?? move, frames[step - 1] ?? first);
      const message = () => rich("study.move", { name, move: played() });
      table.clear({ phase: "over", scene, message, marks: step ? {} : marksOf(move, "bad") });
    });
    const key = view.outcome?.fool === null ? "puzzle.onlyDraws" : "puzzle.loses";
    const retry = button(t("puzzle.retry"), () => ask(turn), "primary");
    const answer = better && button(t("puzzle.answer"), () => ask(turn, better));
    conclude(
      verdict("wrong", rich(key, { move: moveLabel(move, first) })),
      steps.element,
      el("div", { class: "row" }, retry, answer),
    );
    retry.focus({ preventScroll: true });
    let taken = false;
    for (const type of ["pointerdown", "keydown"]) {
      steps.element.addEventListener(type, () => {
        taken = true;
      });
    }
    for (let step = 0; step <= last && !taken && steps.element.isConnected; step++) {
      steps.go(step);
      await sleep(hold(MOVE_MS), signal);
      if (signal.aborted) return;
    }
  }

  ask(puzzleTurn(puzzle));
}
