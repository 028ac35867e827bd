// Each finished game's result and record, as they are stored.

import { isObject, namesAfter, onOtherTab, read, write } from "./entries.js";
import { kindOf } from "./tables.js";

/** @typedef {"escaped" | "fool" | "drawn"} Outcome */
/** @typedef {{outcome: Outcome, left?: number}} Finish `left` counts the fool's cards. */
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
 * @property {number[]} [others_stood_in] the same for the other people
 * @property {boolean} [cleared] it ended before the score was last reset
 * @property {boolean} [assisted]
 * @property {boolean} [transfer]
 * @property {boolean} [show_trump]
 * @property {number} [epaulettes] on the player if the fool, and otherwise on an opponent
 * @property {boolean} [resigned]
 * @property {string} [trump]
 * @property {string} [daily] the date, for a deal of the day
 * @property {number} [left] there, the cards that the fool was left with
 * @property {Finish} [master] there, how Master fared in the player's seat
 * @property {unknown} [figures] from its review: reviews.js reads them
 * @property {number} [accuracy] like the next two, from a review on the old scale
 * @property {number} [luck]
 * @property {boolean} [reviewed] that review was whole, though it may have given neither figure
 */

/** @type {readonly Outcome[]} */
export const OUTCOMES = ["escaped", "fool", "drawn"];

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

/** @param {any} data */
const isDaily = ({ daily, left, master }) =>
  /^\d{4}-\d\d-\d\d$/.test(daily) &&
  typeof daily === "string" &&
  isCount(left) &&
  (master === undefined || (OUTCOMES.includes(master?.outcome) && isCount(master.left)));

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
    [data.seats ?? 2, data.pack ?? 36, data.fool ?? 0, data.epaulettes ?? 0, data.seat].every(
      isCount,
    ) &&
    data.seat < kindOf(data).seats &&
    typeof data.scored === "boolean" &&
    (data.friends === undefined || isPeople(data.friends)) &&
    (data.stood_in === undefined || isCount(data.stood_in)) &&
    [data.stood_in_plies ?? [], data.others_stood_in ?? []].every(isPlies) &&
    (data.daily === undefined || isDaily(data)) &&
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
