// Finished games and the running score.
//
// The score is never stored. Each game has its own entry, named by its id, and the score is counted
// from those: so a game counts once however often it is reported, by any tab or any import.

import { isObject, namesAfter, onOtherTab, read, remove, whenFull, write } from "./device.js";

/** @typedef {"escaped" | "fool" | "drawn"} Outcome */
/** @typedef {Record<Outcome, number>} Tally */
/**
 * @typedef {object} Result
 * @property {string} id
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {Outcome} outcome
 * @property {string} level
 * @property {0 | 1} seat
 * @property {boolean} scored false for a practice game
 * @property {boolean} [cleared] it ended before the score was last reset
 * @property {boolean} [assisted]
 * @property {boolean} [transfer]
 * @property {boolean} [resigned]
 * @property {string} [trump]
 * @property {number} [accuracy] from its review
 * @property {number} [luck] from its review
 */
/**
 * @typedef {object} LastAnswer the parts of the server's answer that describe an ended game
 * @property {{id: string, level: string, scored: boolean, assisted?: boolean}} game
 * @property {{seat: number, trump: string, rules: {transfer?: boolean},
 *   outcome: {fool: number | null, reason?: string} | null}} view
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
    [0, 1].includes(data.seat) &&
    typeof data.scored === "boolean" &&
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
  for (const result of results) write(`result.${result.id}`, result);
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

/** Keep a game that has ended. Only its first report counts.
 * @param {LastAnswer} answer @returns {boolean} whether this was the first */
export function finishGame({ game, view, ending }) {
  if (!view.outcome || getResult(game.id)) return false;
  const { fool, reason } = view.outcome;
  const lost = fool === view.seat ? "fool" : "escaped";
  putResults([
    {
      id: game.id,
      at: Date.now(),
      outcome: fool === null ? "drawn" : lost,
      level: game.level,
      seat: view.seat === 1 ? 1 : 0,
      scored: game.scored,
      assisted: Boolean(game.assisted),
      transfer: Boolean(view.rules.transfer),
      resigned: reason === "resignation",
      trump: view.trump,
    },
  ]);
  if (ending?.record) putRecord(game.id, ending.record);
  return true;
}

/** @param {Result[]} results @returns {Tally} */
export function tally(results) {
  const counts = { escaped: 0, fool: 0, drawn: 0 };
  for (const { outcome } of results) counts[outcome]++;
  return counts;
}

/** @param {string} [level] every level if not given */
function counted(level) {
  return allResults().filter(
    (result) => result.scored && !result.cleared && (!level || result.level === level),
  );
}

/** A level's running score, with assisted games apart.
 * @param {string} level @returns {Tally & {assisted: Tally}} */
export function getScore(level) {
  const results = counted(level);
  return {
    ...tally(results.filter((result) => !result.assisted)),
    assisted: tally(results.filter((result) => result.assisted)),
  };
}

/** Start the score again. The games themselves stay. @param {string} [level] all if not given */
export function resetScore(level) {
  putResults(counted(level).map((result) => ({ ...result, cleared: true })));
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
