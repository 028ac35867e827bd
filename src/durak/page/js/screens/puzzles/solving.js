/** Solving one puzzle: the player's moves, the computer's best defence, and a wrong move refuted. */

import { frameScene } from "../../board/position.js";
import { lineView } from "../../coaching/line.js";
import { namedIn, reasonWords } from "../../coaching/reasons.js";
import { puzzleConnection, puzzleTurn } from "../../connection/tables.js";
import { button, el, refill } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { moveLabel, seatNames } from "../../i18n/words.js";
import { NOTHING } from "../../table/input.js";
import { createTable } from "../../table/table.js";
import { toast } from "../../ui/dialog.js";
import { problemText } from "../../ui/failure.js";

/** @import { PuzzleTurn } from "../../connection/tables.js" */
/** @import { Frame, Puzzle, PuzzleStep, Reason } from "../../connection/types.js" */

/**
 * @typedef {object} Desk Where a puzzle is shown, and who is told how it went.
 * @property {HTMLElement} felt
 * @property {HTMLElement} controls
 * @property {(solved: boolean) => void} onEnd
 * @property {() => void} onAnswer
 * @property {() => boolean} isCopied Whether its answer was shown before it was ever solved.
 * @property {() => HTMLElement} nextButton
 * @property {AbortSignal} signal
 */

/**
 * @param {"right" | "wrong"} kind
 * @param {string | Node} words
 */
const verdict = (kind, words) => el("p", { class: `puzzle-verdict ${kind}` }, words);

/**
 * Every hand is shown. With two seats, the player could have worked the other out.
 * @param {Puzzle} puzzle
 * @param {Desk} desk
 */
export function solve(puzzle, { felt, controls, onEnd, onAnswer, isCopied, nextButton, signal }) {
  const { seat, trump, rules } = puzzle.view;
  const start = puzzleTurn(puzzle);
  /** The solution so far. @type {Frame[]} */
  const path = [start.frame];
  /** Why the first move works. @type {Node | null} */
  let idea = null;
  const table = createTable(felt, puzzleConnection(judged), {
    failed: (error) => toast(problemText(error)),
    ended: celebrate,
    drawn() {
      felt.parentElement?.classList.toggle("concluded", table.state.phase === "over");
    },
  });
  signal.addEventListener("abort", table.destroy);

  /** @param {Reason | null} reason @param {string} best @param {PuzzleTurn} turn */
  const why = (reason, best, { frame }) => reason && reasonWords(reason, { before: frame, best });

  /** A line for the player to step through on the table. @param {Frame[]} frames @param {string} mark */
  function lineOf(frames, mark) {
    const names = seatNames(table.state.scene);
    return lineView({ frames, names, seat, mark }, (frame, highlights) => {
      const scene = frameScene(frame, trump, { seat, rules, open: true });
      table.clear({ phase: "over", scene, highlights });
    });
  }

  /** Shows how the attempt ended, in sight with the table.
   * @param {ReturnType<typeof lineView>} line @param {import("../../dom.js").Child[]} content */
  function conclude(line, ...content) {
    controls.focus({ preventScroll: true });
    refill(controls, ...content);
    line.go(1);
    for (const part of [controls, felt]) part.scrollIntoView({ block: "nearest" });
  }

  /** The table goes back to the first move, which is what the idea speaks of. */
  function celebrate() {
    const line = lineOf(path, "good");
    const next = nextButton();
    const copied = isCopied();
    conclude(
      line,
      el(
        "div",
        { class: "solved" },
        verdict("right", t(`puzzle.${copied ? "finished" : "solved"}`)),
        next,
      ),
      idea && el("p", { class: "idea" }, el("strong", {}, t("puzzle.idea")), " ", idea),
      line.element,
      copied && el("p", { class: "muted small" }, t("puzzle.task.shown")),
    );
    next.focus({ preventScroll: true });
  }

  /**
   * @param {PuzzleTurn} turn
   * @param {Pick<PuzzleStep, "better" | "reason">} [answer]
   */
  async function ask(turn, { better, reason } = { better: null, reason: null }) {
    const hadFocus = controls.contains(document.activeElement);
    if (better) onAnswer();
    refill(controls);
    await table.begin(turn);
    if (better) {
      const move = moveLabel(better, table.state.scene);
      const because = why(reason, better, turn);
      refill(
        controls,
        el("p", {}, rich("puzzle.answerIs", { move })),
        because && el("p", { class: "muted small" }, because),
      );
      table.update({ selection: { ...NOTHING, hinted: better }, highlights: namedIn(because) });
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
    if (!step.correct) return refute(step, move, turn);
    if (path.length === 1) idea = why(step.reason, move, turn);
    path.push(...step.frames);
    refill(controls, verdict("right", t("puzzle.right")));
  }

  /** @type {(step: PuzzleStep, move: string, turn: PuzzleTurn) => void} */
  function refute(step, move, turn) {
    const line = lineOf([turn.frame, ...step.frames], "bad");
    const lost = rules.teams ? "puzzle.teamLoses" : "puzzle.loses";
    const key = step.view.outcome?.fools.length ? lost : "puzzle.onlyDraws";
    const retry = button(t("puzzle.retry"), () => ask(turn), "primary");
    const answer = step.better && button(t("puzzle.answer"), () => ask(turn, step));
    conclude(
      line,
      verdict("wrong", rich(key, { move: moveLabel(move, turn.frame) })),
      line.element,
      el("div", { class: "row" }, retry, answer),
    );
    line.focus();
  }

  ask(start);
}
