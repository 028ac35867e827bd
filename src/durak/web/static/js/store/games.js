// Finished games and the running score.
//
// The score is never stored. Each game has its own entry, named by its id, and the score is counted
// from those: so a game counts once however often it is reported, by any tab or any import.

import { isObject, namesAfter, onOtherTab, read, remove, whenFull, write } from "./device.js";
import { protect } from "./keeping.js";
import { setting } from "./settings.js";
import { isStandard, kindKey, kindOf, versionFor } from "./tables.js";

/** @import { Table } from "./tables.js" */
/** @typedef {"escaped" | "fool" | "drawn"} Outcome */
/** @typedef {Record<Outcome, number>} Tally */
/**
 * @typedef {object} Result
 * @property {string} id
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {Outcome} outcome
 * @property {string} level
 * @property {number} seat
 * @property {number} [seats] this and the next three are left out at the standard table
 * @property {number} [pack]
 * @property {boolean} [teams]
 * @property {number | null} [fool] the fool's seat
 * @property {boolean} scored false for a practice game, and for one with friends
 * @property {(string | null)[]} [friends] for a game in a room: each seat's person, or null
 * @property {number} [stood_in] how many of the player's moves Club made there
 * @property {number[]} [stood_in_plies] the plies, ascending, of the moves that Club chose there
 * @property {boolean} [cleared] it ended before the score was last reset
 * @property {boolean} [assisted]
 * @property {boolean} [transfer]
 * @property {boolean} [resigned]
 * @property {string} [trump]
 * @property {unknown} [figures] from its review: reviews.js reads them
 * @property {number} [accuracy] like the next two, from a review on the old scale
 * @property {number} [luck]
 * @property {boolean} [reviewed] that review was whole, though it may have given neither figure
 */
/**
 * @typedef {object} Ended the parts of a view that say how a seat's game ended
 * @property {number} seat
 * @property {{fool: number | null, fools?: number[], drawn?: number[], reason?: string} | null} outcome
 */
/**
 * @typedef {object} LastAnswer the parts of the server's answer that describe an ended game
 * @property {{id: string, level: string, scored: boolean, assisted?: boolean}} game
 * @property {Ended & {trump: string, rules: Table & {transfer?: boolean}}} view
 * @property {{record?: string} | null} ending
 */

/** @type {readonly Outcome[]} */
export const OUTCOMES = ["escaped", "fool", "drawn"];

/** The newest records are never dropped to make room. */
const ALWAYS_KEPT = 500;
const DROPPED_AT_ONCE = 25;
const LAST_DATE = 8.64e15;

/** @type {Set<() => void>} */
const listeners = new Set();

/** Hear of any change to results: from this tab, an import or another tab.
 * @param {() => void} listener */
export function onResults(listener) {
  listeners.add(listener);
  onOtherTab("result.", listener);
}

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0;

/** @param {unknown} value */
const isPeople = (value) =>
  Array.isArray(value) && value.every((name) => name === null || typeof name === "string");

/** @param {unknown} value */
const isPlies = (value) =>
  Array.isArray(value) && value.every((ply, i) => isCount(ply) && !(ply <= value[i - 1]));

/** @param {unknown} data @returns {data is Result} */
export function isResult(data) {
  return (
    isObject(data) &&
    typeof data.id === "string" &&
    /^[\w-]{1,64}$/.test(data.id) &&
    Number.isInteger(data.at) &&
    Math.abs(data.at) < LAST_DATE &&
    OUTCOMES.includes(data.outcome) &&
    typeof data.level === "string" &&
    [data.seats ?? 2, data.pack ?? 36, data.fool ?? 0, data.seat].every(isCount) &&
    data.seat < kindOf(data).seats &&
    typeof data.scored === "boolean" &&
    (data.friends === undefined || isPeople(data.friends)) &&
    (data.stood_in === undefined || isCount(data.stood_in)) &&
    (data.stood_in_plies === undefined || isPlies(data.stood_in_plies)) &&
    [data.accuracy, data.luck].every((figure) => figure === undefined || Number.isFinite(figure))
  );
}

/** @param {unknown} data @returns {data is string} */
export function isRecord(data) {
  return typeof data === "string";
}

/** @param {string} id */
export function getResult(id) {
  return read(`result.${id}`, isResult);
}

/** Every finished game, newest first. */
export function allResults() {
  return namesAfter("result.")
    .flatMap((id) => getResult(id) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** @param {Result[]} results */
export function putResults(results) {
  for (const result of results) write(`result.${result.id}`, result, versionFor(result));
  for (const listener of listeners) listener();
}

/** @param {string} id */
export function getRecord(id) {
  return read(`record.${id}`, isRecord);
}

/** @param {string} id @param {string} record */
export function putRecord(id, record) {
  write(`record.${id}`, record);
}

/** At a larger table a draw is only among those still playing; the rest have escaped.
 * @param {Ended} view @returns {Outcome} */
export function outcomeOf({ seat, outcome }) {
  if (outcome?.fool === null) return (outcome.drawn ?? [seat]).includes(seat) ? "drawn" : "escaped";
  return (outcome?.fools ?? [outcome?.fool]).includes(seat) ? "fool" : "escaped";
}

/** Keep a game that has ended. Only its first report counts.
 * @param {LastAnswer} answer @param {Pick<Result, "friends" | "stood_in" | "stood_in_plies">} [company]
 * @returns {boolean} whether this was the first */
export function finishGame({ game, view, ending }, company = {}) {
  if (!view.outcome || getResult(game.id)) return false;
  putResults([
    {
      id: game.id,
      at: Date.now(),
      outcome: outcomeOf(view),
      level: game.level,
      seat: view.seat,
      scored: game.scored,
      assisted: Boolean(game.assisted),
      transfer: Boolean(view.rules.transfer),
      resigned: view.outcome.reason === "resignation",
      trump: view.trump,
      ...(!isStandard(view.rules) && { ...kindOf(view.rules), fool: view.outcome.fool }),
      ...company,
    },
  ]);
  if (ending?.record) putRecord(game.id, ending.record);
  protect(namesAfter("result.").length);
  return true;
}

/** Who attacks first so that the last fool among these players defends first. Nobody is named
 * after a draw or before their first game. @param {Table} table @returns {number | undefined} */
function leaderAfterFool(table) {
  const { seats, teams } = kindOf(table);
  const last = allResults().find(
    (result) => result.scored && kindOf(result).seats === seats && kindOf(result).teams === teams,
  );
  if (!last || last.outcome === "drawn" || last.fool === null) return undefined;
  const fool = last.fool ?? (last.outcome === "fool" ? last.seat : 1 - last.seat);
  return (fool + seats - 1) % seats;
}

/** The `leader` of the next deal, if the player's house rules name one. @param {Table} rules */
export const nextLeader = (rules) =>
  setting("escaped_leads") ? leaderAfterFool(rules) : undefined;

/** @param {Result[]} results @returns {Tally} */
export function tally(results) {
  const counts = { escaped: 0, fool: 0, drawn: 0 };
  for (const { outcome } of results) counts[outcome]++;
  return counts;
}

/** @param {string} level @param {Table} table */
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
 * @param {string} level @param {Table} [table] @returns {Tally & {assisted: Tally}} */
export function getScore(level, table = {}) {
  const results = counted(level, table);
  return {
    ...tally(results.filter((result) => !result.assisted)),
    assisted: tally(results.filter((result) => result.assisted)),
  };
}

/** Start one score again. The games themselves stay. @param {string} level @param {Table} [table] */
export function resetScore(level, table = {}) {
  putResults(counted(level, table).map((result) => ({ ...result, cleared: true })));
}

// Old games go first, then reviews, which can be made again. A result is never dropped.
whenFull((name) => {
  const records = new Set(namesAfter("record."));
  const reviews = new Set(namesAfter("review."));
  const ids = allResults().map((result) => result.id);
  const old = ids.filter((id) => records.has(id)).slice(ALWAYS_KEPT);
  const spare = old.length
    ? old.flatMap((id) => [`record.${id}`, `review.${id}`])
    : ids.filter((id) => reviews.has(id)).map((id) => `review.${id}`);
  const dropped = spare.filter((other) => other !== name).slice(-DROPPED_AT_ONCE);
  const before = namesAfter("").length;
  for (const other of dropped) remove(other);
  return namesAfter("").length < before;
});
