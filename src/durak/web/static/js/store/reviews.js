// A game's review, whole or begun. Decisions are kept as rows: with their field names, 500 reviews
// would not fit in what browsers allow.

import { isObject, read, write } from "./device.js";
import { getResult, putResults } from "./games.js";
import { versionFor } from "./tables.js";

/** @typedef {{code: string, params: Record<string, string | number>}} Reason */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */
/**
 * @typedef {object} Decision
 * @property {number} ply how many moves were played before it
 * @property {string} move
 * @property {string} best
 * @property {number} score
 * @property {number} best_score
 * @property {Grade | null} grade
 * @property {boolean} proven
 * @property {Reason | null} reason
 */
/**
 * @typedef {object} Summary
 * @property {number | null} accuracy
 * @property {number | null} turning_point
 * @property {number | null} result
 * @property {number | null} luck null, like the next two, at a table where luck is not measured
 * @property {{deal: number, draws: number, player: number, opponent: number} | null} split
 * @property {Reason | null} verdict
 */
/**
 * @typedef {object} Review
 * @property {Decision[]} decisions
 * @property {number} total how many decisions the game has
 * @property {unknown[]} marks what the server needs back to carry on
 * @property {Summary | null} summary null until the review is whole
 */
/** @typedef {[number, string, string, number, number, Grade | null, boolean, string?, Reason["params"]?]} Row */
/** @typedef {Omit<Review, "decisions"> & {rows: Row[]}} StoredReview */

/** @type {readonly Grade[]} */
export const GRADES = ["inaccuracy", "mistake", "blunder"];
export const PARTS = /** @type {const} */ (["deal", "draws", "player", "opponent"]);

const MOVE = /^(?:take|done|>?(?:(?:[2-9JQKA]|10)[cdhs](?:[+/](?!$)|$))+)$/;

/** @param {number} score */
const rounded = (score) => Math.round(score * 1000) / 1000;

/** @param {Decision} decision @returns {Row} */
function toRow({ ply, move, best, score, best_score, grade, proven, reason }) {
  const scores = /** @type {const} */ ([rounded(score), rounded(best_score)]);
  return reason
    ? [ply, move, best, ...scores, grade, proven, reason.code, reason.params]
    : [ply, move, best, ...scores, grade, proven];
}

/** @param {Row} row @returns {Decision} */
function fromRow([ply, move, best, score, best_score, grade, proven, code, params = {}]) {
  const reason = code ? { code, params } : null;
  return { ply, move, best, score, best_score, grade, proven, reason };
}

/** @param {unknown} row */
function isRow(row) {
  if (!Array.isArray(row)) return false;
  const [ply, move, best, score, bestScore, grade, , code = "", params = {}] = row;
  return (
    [ply, score, bestScore].every(Number.isFinite) &&
    [move, best, code].every((text) => typeof text === "string") &&
    [move, best].every((text) => MOVE.test(text)) &&
    (grade === null || GRADES.includes(grade)) &&
    isObject(params)
  );
}

/** @param {unknown} summary */
function isSummary(summary) {
  return (
    isObject(summary) &&
    [summary.accuracy, summary.result, summary.luck].every((one) => Number.isFinite(one ?? 0)) &&
    (summary.split === null || PARTS.every((part) => Number.isFinite(summary.split?.[part]))) &&
    (summary.verdict === null ||
      (typeof summary.verdict?.code === "string" && isObject(summary.verdict.params)))
  );
}

/** @param {unknown} data @returns {data is StoredReview} */
export function isStoredReview(data) {
  return (
    isObject(data) &&
    Array.isArray(data.rows) &&
    data.rows.every(isRow) &&
    Number.isInteger(data.total) &&
    Array.isArray(data.marks) &&
    (data.summary === null || isSummary(data.summary))
  );
}

/** @param {string} id @returns {Review | null} */
export function getReview(id) {
  const stored = read(`review.${id}`, isStoredReview);
  if (!stored) return null;
  const { rows, ...rest } = stored;
  return { ...rest, decisions: rows.map(fromRow) };
}

/** Keep a review with its game, whose result gains the accuracy and luck once they are known.
 * @param {string} id @param {Review} review */
export function putReview(id, { decisions, total, marks, summary }) {
  const result = getResult(id);
  if (!result) return;
  const rows = decisions.map(toRow);
  write(`review.${id}`, { rows, total, marks: summary ? [] : marks, summary }, versionFor(result));
  if (!summary) return;
  const figures = { accuracy: summary.accuracy ?? undefined, luck: summary.luck ?? undefined };
  putResults([{ ...result, ...figures, reviewed: true }]);
}
