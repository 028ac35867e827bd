// Every move of a position, best first, each with its chances and its reason.

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { moveLabel } from "../i18n/words.js";
import { moveLine } from "./judgement.js";
import { namedIn, reasonWords } from "./reasons.js";

/** @import { RankedMove } from "../connection/types.js" */

/**
 * @param {RankedMove[]} entries
 * @param {object} options
 * @param {import("./reasons.js").Before} options.before
 * @param {string} [options.played] The move that was made in the game.
 * @param {string} [options.picked] The move that is being looked at.
 * @param {(entry: RankedMove) => void} options.onPick
 * @param {(marks: Record<string, string>) => void} [options.onNamed] Told of the cards that a
 *   reason names: the best move's at first, and then that of the move pointed at.
 */
export function ranking(entries, { before, played, picked, onPick, onNamed }) {
  // The best move's reason sets it against one rival, under which it is said anyway.
  const repeated = entries.slice(1).some(({ reason }) => reason?.text === entries[0].reason?.text);
  const words = entries.map(
    ({ reason }) => reason && reasonWords(reason, { before, best: entries[0].move }),
  );
  /** @param {number} index */
  const name = (index) => onNamed?.(namedIn(words[index]));
  const rows = entries.map((entry, index) => {
    const { move, score, proven } = entry;
    const reason = index === 0 && repeated ? null : words[index];
    const notes = [move === played && t("ranking.played"), proven && t("ranking.proven")];
    const note = el("small", { class: "muted" }, notes.filter(Boolean).join(", "));
    const bar = el("span", { class: `meter ${entry.judgement}` });
    bar.style.setProperty("--share", `${100 * score}%`);
    const row = el(
      "button",
      {
        type: "button",
        "data-move": move,
        "aria-current": move === picked && "true",
        onclick: () => onPick(entry),
        onpointerenter: () => name(index),
        onfocus: () => name(index),
      },
      moveLine([moveLabel(move, before), " ", note], entry),
      bar,
      reason && el("small", {}, reason),
    );
    return el("li", {}, row);
  });
  name(0);
  return el("ol", { class: "ranking", "aria-label": t("ranking.title") }, ...rows);
}
