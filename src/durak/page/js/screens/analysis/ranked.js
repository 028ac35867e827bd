// The ranking of a situation's moves, with the expected line and a deeper search.

import { ranking } from "../../coaching/ranking.js";
import { perform } from "../../connection/requests.js";
import { button, el, refill } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { attempt } from "../../ui/failure.js";
import { keep, recall } from "./kept.js";
import { seatName } from "./names.js";

/** @import { RankedMove, Situation } from "../../connection/types.js" */

/** How many times the usual budget a deeper search has. The server allows no more. */
const DEEPER = 4;

/**
 * @param {Situation} situation Its seat to move has a hand that is wholly known.
 * @param {(moves: string[]) => void} play
 * @param {(marks: Record<string, string>) => void} onNamed
 * @param {AbortSignal} signal
 */
export function rankedMoves(situation, play, onNamed, signal) {
  const { text, link, rules, taking, certain } = situation;
  const mover = situation.to_move ?? 0;
  const before = { taking, hands: certain };
  const status = el("p", { class: "muted small", role: "status" });
  const [beside, list] = [el("div"), el("div", { class: "stack" })];
  const head = el("div", { class: "aside-note" }, status, beside);

  /** @param {string} words @param {import("../../dom.js").Child} control */
  function say(words, control) {
    status.textContent = words;
    refill(beside, control);
  }

  /** @param {RankedMove} best */
  function lineOf({ line, proven }) {
    if (line.length < 2) return null;
    if (proven) return button(t("analysis.playProof"), () => play(line));
    const moves = line.flatMap((move, i) => [i > 0 && " › ", moveLabel(move)]);
    return el("p", { class: "muted small likely" }, t("analysis.likely"), " ", ...moves);
  }

  /** @param {{effort: number, moves: RankedMove[]}} found */
  function show({ effort, moves }) {
    const onPick = (/** @type {RankedMove} */ { move }) => play([move]);
    refill(list, ranking(moves, { before, onPick, onNamed }), lineOf(moves[0]));
    const final = effort === DEEPER || moves.every((move) => move.proven);
    const deeper = !final && button(t("analysis.deeper"), () => search(DEEPER));
    say(t(effort > 1 ? "analysis.searched" : "analysis.chances"), deeper);
  }

  /** @param {number} effort */
  function search(effort) {
    const words = t(effort > 1 ? "analysis.searchingDeeper" : "analysis.searching");
    say(words, el("progress", { "aria-hidden": "true" }));
    attempt(head, signal, async () => {
      const { moves } = await perform("analysis", { text, effort }, { signal });
      keep(`ranking.${link}`, { effort, moves });
      show({ effort, moves });
    });
  }

  const found = recall(`ranking.${link}`);
  if (found) show(found);
  else search(1);
  const side = mover > 0 && t("analysis.theirSide", { name: seatName(rules, mover) });
  return el("section", { class: "stack" }, side && el("p", { class: "small" }, side), head, list);
}
