// Keeping a game that has ended.

import { namesAfter } from "./entries.js";
import { protect } from "./keeping.js";
import { getResult, putRecord, putResults } from "./results.js";
import { isStandard, kindOf } from "./tables.js";

/** @import { Outcome, Result } from "./results.js" */
/** @import { TableKind } from "./tables.js" */
/**
 * @typedef {object} Ended the parts of a view that say how a seat's game ended
 * @property {number} seat
 * @property {{fool: number | null, fools?: number[], drawn?: number[], reason?: string,
 *   epaulettes?: number, epaulettes_on?: number | null} | null} outcome
 */
/**
 * @typedef {object} LastAnswer the parts of the server's answer that describe an ended game
 * @property {{id: string, level: string, scored: boolean, assisted?: boolean,
 *   daily?: string | null}} game
 * @property {Ended & {trump: string, hand_sizes: number[],
 *   rules: TableKind & {transfer?: boolean, show_trump?: boolean}}} view
 * @property {{record?: string} | null} ending
 */

/** At a larger table a draw is only among those still playing; the rest have escaped.
 * @param {Ended} view @returns {Outcome} */
export function outcomeOf({ seat, outcome }) {
  if (outcome?.fool === null) return (outcome.drawn ?? [seat]).includes(seat) ? "drawn" : "escaped";
  return (outcome?.fools ?? [outcome?.fool]).includes(seat) ? "fool" : "escaped";
}

/** @param {Ended & {hand_sizes: number[]}} view of a game for two */
export const finishOf = (view) => ({
  outcome: outcomeOf(view),
  left: Math.max(...view.hand_sizes),
});

/** Keep a game that has ended. Only its first report counts.
 * @param {LastAnswer} answer
 * @param {Partial<Pick<Result, "at" | "friends" | "stood_in" | "stood_in_plies" | "others_stood_in">>} [company]
 * @returns {boolean} whether this was the first */
export function finishGame({ game, view, ending }, company = {}) {
  if (!view.outcome || getResult(game.id)) return false;
  const outcome = outcomeOf(view);
  const onPartner = outcome === "fool" && view.outcome.epaulettes_on !== view.seat;
  const epaulettes = onPartner ? 0 : (view.outcome.epaulettes ?? 0);
  putResults([
    {
      id: game.id,
      at: Date.now(),
      outcome,
      level: game.level,
      seat: view.seat,
      scored: game.scored,
      assisted: Boolean(game.assisted),
      transfer: Boolean(view.rules.transfer),
      ...(view.rules.show_trump && { show_trump: true }),
      ...(epaulettes > 0 && { epaulettes }),
      resigned: view.outcome.reason === "resignation" && outcome === "fool",
      trump: view.trump,
      ...(!isStandard(view.rules) && { ...kindOf(view.rules), fool: view.outcome.fool }),
      ...(game.daily && { daily: game.daily, ...finishOf(view) }),
      ...company,
    },
  ]);
  if (ending?.record) putRecord(game.id, ending.record);
  protect(namesAfter("result.").length);
  return true;
}
