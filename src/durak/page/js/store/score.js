// The running score. It is never stored. Each game has its own entry, named by its id, and the score
// is counted from those: so a game counts once however often it is reported, by any tab or import.

import { allResults, putResults } from "./results.js";
import { kindKey, kindOf } from "./tables.js";

/** @import { Outcome, Result } from "./results.js" */
/** @import { TableKind } from "./tables.js" */
/** @typedef {Record<Outcome | "worn" | "hung", number>} Tally The last two count epaulettes: on the
 *   player, and on an opponent. */

/** @param {Result[]} results @returns {Tally} */
export function tally(results) {
  const counts = { escaped: 0, fool: 0, drawn: 0, worn: 0, hung: 0 };
  for (const { outcome, epaulettes = 0 } of results) {
    counts[outcome]++;
    counts[outcome === "fool" ? "worn" : "hung"] += epaulettes;
  }
  return counts;
}

/** @param {string} level @param {TableKind} table */
function counted(level, table) {
  return allResults().filter(
    (result) =>
      result.scored &&
      !result.cleared &&
      result.level === level &&
      kindKey(result) === kindKey(table),
  );
}

/** The running score against a level at one kind of table, with assisted games apart.
 * @param {string} level @param {TableKind} [table] @returns {Tally & {assisted: Tally}} */
export function getScore(level, table = {}) {
  const results = counted(level, table);
  return {
    ...tally(results.filter((result) => !result.assisted)),
    assisted: tally(results.filter((result) => result.assisted)),
  };
}

/** Each level and kind of table that has a score, the one played last first. */
export function runningScores() {
  const counting = allResults().filter((result) => result.scored && !result.cleared);
  const each = counting.map((result) => ({ level: result.level, table: kindOf(result) }));
  return [...new Map(each.map((one) => [`${one.level} ${kindKey(one.table)}`, one])).values()];
}

/** Start one score again. The games themselves stay. @param {string} level @param {TableKind} [table] */
export function resetScore(level, table = {}) {
  putResults(counted(level, table).map((result) => ({ ...result, cleared: true })));
}
