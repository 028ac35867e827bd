// Every move of a position, best first, each with its chances and its reason.

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { moveLabel } from "../i18n/words.js";
import { moveLine } from "./judgement.js";
import { reasonWords } from "./reasons.js";

/** @import { RankedMove } from "../connection/types.js" */

/**
 * @param {RankedMove[]} entries
 * @param {object} options
 * @param {import("./reasons.js").Before} options.before
 * @param {string} [options.played] The move that was made in the game.
 * @param {string} [options.picked] The move that is being looked at.
 * @param {(entry: RankedMove) => void} options.onPick
 */
export function ranking(entries, { before, played, picked, onPick }) {
  // The best move's reason sets it against one rival, under which it is said anyway.
  const repeated = entries.slice(1).some(({ reason }) => reason?.text === entries[0].reason?.text);
  const rows = entries.map((entry, index) => {
    const { move, score, proven } = entry;
    const reason = index === 0 && repeated ? null : entry.reason;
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
      },
      moveLine([moveLabel(move, before), " ", note], entry),
      bar,
      reason && el("small", {}, reasonWords(reason, { before, best: entries[0].move })),
    );
    return el("li", {}, row);
  });
  return el("ol", { class: "ranking", "aria-label": t("ranking.title") }, ...rows);
}
