// A game's review, whole or begun. Decisions are kept as rows: with their field names, 500 reviews
// would not fit in what browsers allow.

import { isObject, read, write } from "./entries.js";
import { packedPlies } from "./link.js";
import { getResult, putResults } from "./results.js";

/** @import { Result } from "./results.js" */
/** @typedef {{code: string, params: Record<string, any>, text?: string}} Reason */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {"best" | "good" | "unsure" | Grade} Judgement */
/**
 * @typedef {object} Decision
 * @property {number} ply how many moves were played before it
 * @property {string} move
 * @property {string} best
 * @property {number} score
 * @property {number} best_score
 * @property {Judgement} judgement
 * @property {Grade | null} grade
 * @property {boolean} proven
 * @property {Reason | null} reason
 * @property {string | null} kind of error
 * @property {string | null} slip the kind of any clear loss, be it an error or less
 */
/** @typedef {{kind: string, plies: number[], points: number}} Habit */
/** @typedef {Record<(typeof LEDGER)[number], number | null>} Ledger in points that add up */
/**
 * @typedef {object} Summary the server's, of which the page reads these
 * @property {number | null} accuracy
 * @property {number} [accuracy_scale] absent, like the next, on the old scale
 * @property {{cards: number} | null} [account] null at a table where luck is not measured
 * @property {number} [coach_version] absent for the first
 * @property {Habit[]} [habits] the costliest first; absent, like the next, before the third coach
 * @property {Ledger | null} [ledger] null for an unfinished game
 * @property {number | null} turning_point
 * @property {number | null} result
 * @property {Reason | null} verdict
 */
/**
 * @typedef {object} Review
 * @property {Decision[]} decisions
 * @property {number} total how many decisions the game has
 * @property {unknown[]} marks what the server needs back to carry on
 * @property {Summary | null} summary null until the review is whole
 */
/** What a game's result keeps of its review. @typedef {{accuracy?: number, cards?: number}} Figures */
/** @typedef {[number, string, string, number, number, Judgement | null, boolean, string?, Reason["params"]?, string?]} Row */
/** @typedef {Omit<Review, "decisions"> & {rows: Row[]}} StoredReview */

/** @type {readonly Grade[]} */
export const GRADES = ["inaccuracy", "mistake", "blunder"];
export const LEDGER = /** @type {const} */ ([
  "start",
  "deal",
  "draws",
  "moves",
  "stand_in",
  "opponent",
  "rest",
  "end",
]);

const SCALE = 2;
const COACH_VERSION = 3;
const UNGRADED = ["best", "good", "unsure"];
const LOWEST_GRADED_LOSS = 0.05;
const MOVE = /^(?:take|done|[>^]?(?:(?:[2-9JQKA]|10)[cdhs](?:[+/](?!$)|$))+)$/;

/** @param {unknown} text @returns {text is string} */
export const isMove = (text) => typeof text === "string" && MOVE.test(text);

/** @param {number} score */
const rounded = (score) => Math.round(score * 10_000) / 10_000;

/** @param {Decision} decision @returns {Row} */
function toRow({ ply, move, best, score, best_score, judgement, grade, proven, reason, slip }) {
  /** @type {Row} */
  const row = [ply, move, best, rounded(score), rounded(best_score), judgement ?? grade, proven];
  if (reason || slip) row.push(reason?.code ?? "", reason?.params ?? {});
  if (slip) row.push(slip);
  return row;
}

/** A row on the old scale has only a grade, and none for a loss that was within the search's error.
 * @param {Row} row @returns {Decision} */
function fromRow([ply, move, best, score, best_score, judged, proven, code, params = {}, kind]) {
  const close = best_score - score < LOWEST_GRADED_LOSS ? "good" : "unsure";
  const judgement = judged ?? (move === best ? "best" : close);
  const grade = GRADES.find((name) => name === judgement) ?? null;
  return {
    ...{ ply, move, best, score, best_score, judgement, grade, proven },
    reason: code ? { code, params } : null,
    kind: (grade && kind) ?? null,
    slip: kind ?? null,
  };
}

/** @param {unknown} row */
function isRow(row) {
  if (!Array.isArray(row)) return false;
  const [ply, move, best, score, bestScore, judged, , code = "", params = {}, kind = ""] = row;
  return (
    [ply, score, bestScore].every(Number.isFinite) &&
    [move, best].every(isMove) &&
    [code, kind].every((text) => typeof text === "string") &&
    [null, ...UNGRADED, ...GRADES].includes(judged) &&
    isObject(params)
  );
}

/** @param {unknown} habit */
const isHabit = (habit) =>
  isObject(habit) &&
  typeof habit.kind === "string" &&
  Array.isArray(habit.plies) &&
  [habit.points, ...habit.plies].every(Number.isInteger);

/** @param {unknown} summary */
function isSummary(summary) {
  return (
    isObject(summary) &&
    [summary.accuracy, summary.result].every((one) => Number.isFinite(one ?? 0)) &&
    (!summary.account || Number.isFinite(summary.account.cards)) &&
    (!summary.ledger || LEDGER.every((part) => Number.isInteger(summary.ledger[part] ?? 0))) &&
    (!summary.habits || (Array.isArray(summary.habits) && summary.habits.every(isHabit))) &&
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

/** Whether its review is whole, and on today's scale. @param {Summary | null} [summary] */
export const isCurrent = (summary) => summary?.accuracy_scale === SCALE;

/** Whether its review is whole, and by today's coach, which may take back an earlier one's grades.
 * @param {Summary | null} [summary] */
export const isLatest = (summary) =>
  isCurrent(summary) && Number(summary?.coach_version) >= COACH_VERSION;

/** Whether Club made some of the player's moves, and the result does not say which.
 * @param {Result | null} result */
export const isMixed = (result) => Boolean(result?.stood_in && !result.stood_in_plies);

/** The plies at which Club moved for a person, as a game's result or its link has them.
 * @param {{name: string, result: Result | null}} game */
export const allStoodIn = ({ name, result }) =>
  result ? [result.stood_in_plies ?? [], result.others_stood_in ?? []].flat() : packedPlies(name);

/** Those of one seat.
 * @param {{name: string, result: Result | null, replay: {frames: {to_move: number | null}[]}}} game
 * @param {number} seat */
export const stoodInPlies = (game, seat) =>
  allStoodIn(game).filter((ply) => game.replay.frames[ply]?.to_move === seat);

/** @param {string} id */
export const storedReview = (id) => read(`review.${id}`, isStoredReview);

/** @param {string} id @returns {Review | null} */
export function getReview(id) {
  const stored = storedReview(id);
  if (!stored) return null;
  const { rows, ...rest } = stored;
  return { ...rest, decisions: rows.map(fromRow) };
}

/** Null until the game has a review on today's scale. @param {Result} result
 * @returns {Figures | null} */
export function figuresOf(result) {
  const { figures } = result;
  const sound =
    isObject(figures) &&
    [figures.accuracy, figures.cards].every((one) => one === undefined || Number.isFinite(one));
  if (!sound) return null;
  return isMixed(result) ? { cards: figures.cards } : figures;
}

/** Figures on the old scale stay beside these. @param {string} id @param {Summary | null} summary */
function putFigures(id, summary) {
  const result = getResult(id);
  if (!result || !summary || !isCurrent(summary)) return;
  const figures = {
    accuracy: summary.accuracy ?? undefined,
    cards: summary.account?.cards,
  };
  putResults([{ ...result, figures }]);
}

/** Keep a review with its game, whose result gains its figures once they are known. A whole review
 * stays until the one that replaces it is whole too. @param {string} id @param {Review} review */
export function putReview(id, { decisions, total, marks, summary }) {
  if (!getResult(id) || (!summary && storedReview(id)?.summary)) return;
  const stored = { rows: decisions.map(toRow), total, marks: summary ? [] : marks, summary };
  write(`review.${id}`, stored);
  putFigures(id, summary);
}

/** @param {StoredReview} review */
const maturity = ({ summary }) =>
  [summary, isCurrent(summary), isLatest(summary)].filter(Boolean).length;

/** Whether a file's review is further on than ours: longer, whole, on today's scale, or by today's
 * coach. @param {Result} result @param {StoredReview} theirs */
export function isFurtherOn(result, theirs) {
  const ours = storedReview(result.id);
  if (!ours) return true;
  if (ours.summary || theirs.summary) return maturity(theirs) > maturity(ours);
  return theirs.rows.length > ours.rows.length;
}

/** @param {Result} result @param {StoredReview} theirs */
export function mergeReview(result, theirs) {
  if (!isFurtherOn(result, theirs)) return;
  const replaces = storedReview(result.id)?.summary;
  write(`review.${result.id}`, theirs);
  if (replaces) putFigures(result.id, theirs.summary);
}
