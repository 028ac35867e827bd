// Everything on the device as one file, and such a file merged into what is already here.

import { Problem } from "../problem.js";
import { allProgress, furtherOn, isProgress, mergeProgress } from "./course.js";
import { asideEntries, isObject, migrate, VERSION } from "./entries.js";
import { allTries, isTries, mergeTries } from "./practice.js";
import { allAttempts, isAttempts, mergeAttempts } from "./puzzles.js";
import {
  allResults,
  getRecord,
  getResult,
  isRecord,
  isResult,
  putRecord,
  putResults,
} from "./results.js";
import { figuresOf, isFurtherOn, isStoredReview, mergeReview, storedReview } from "./reviews.js";
import { allSettings, changesFrom, replaceSettings } from "./settings.js";

/** @import { Result } from "./results.js" */
/** @import { StoredReview } from "./reviews.js" */
/**
 * @typedef {object} Backup an export file, read and checked
 * @property {{result: Result, record: string | null, review: StoredReview | null}[]} games oldest first
 * @property {import("./puzzles.js").Attempts} puzzles
 * @property {import("./practice.js").Tries} practice
 * @property {import("./course.js").Progress} course
 * @property {Record<string, unknown> | null} settings
 * @property {number} skipped how many entries were damaged
 */

const FORMAT = "durak-export";
/** Several times what a browser will store. */
export const MAX_EXPORT_BYTES = 32 * 1024 * 1024;

export function exportAll() {
  /** @type {Record<string, unknown>} */
  const entries = { settings: allSettings(), puzzles: allAttempts() };
  const practice = allTries();
  if (Object.keys(practice).length) entries.practice = practice;
  const course = allProgress();
  if (Object.keys(course).length) entries.course = course;
  for (const result of allResults()) {
    entries[`result.${result.id}`] = result;
    entries[`record.${result.id}`] = getRecord(result.id) ?? undefined;
    entries[`review.${result.id}`] = storedReview(result.id) ?? undefined;
  }
  return JSON.stringify({ format: FORMAT, version: VERSION, entries, aside: asideEntries() });
}

/** Whether a file that starts with this text claims to be an export. @param {string} text */
export function looksLikeExport(text) {
  return text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
}

/** @param {string} text @returns {Map<string, unknown>} */
function readEntries(text) {
  if (!looksLikeExport(text)) throw new Problem("not_export");
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Problem("export_damaged");
  }
  if (file.version > VERSION) throw new Problem("export_newer");
  if (!Number.isInteger(file.version) || file.version < 1 || !isObject(file.entries)) {
    throw new Problem("export_damaged");
  }
  return new Map(
    Object.entries(file.entries).map(([name, data]) => [name, migrate(name, data, file.version)]),
  );
}

/** Changes nothing. @param {string} text @returns {Backup} @throws {Problem} */
export function readBackup(text) {
  const entries = readEntries(text);
  /** Use up an entry if it is sound, so that what remains at the end is what was skipped.
   * @template T @param {string} name @param {(data: unknown) => data is T} isValid */
  const take = (name, isValid) => {
    const data = entries.get(name);
    if (!isValid(data)) return null;
    entries.delete(name);
    return data;
  };
  const ids = new Set([...entries.values()].filter(isResult).map((result) => result.id));
  const games = [...ids]
    .flatMap((id) => take(`result.${id}`, isResult) ?? [])
    .sort((a, b) => a.at - b.at)
    .map((result) => ({
      result,
      record: take(`record.${result.id}`, isRecord),
      review: take(`review.${result.id}`, isStoredReview),
    }));
  const puzzles = take("puzzles", isAttempts) ?? {};
  const practice = take("practice", isTries) ?? {};
  const course = take("course", isProgress) ?? {};
  const settings = take("settings", isObject);
  return { games, puzzles, practice, course, settings, skipped: entries.size };
}

/** @param {Backup["games"][number]} game */
const isRecordMissing = ({ result: { id }, record }) => record && getResult(id) && !getRecord(id);

/** A friend's file has the same game from another seat, whose review is not the player's.
 * @param {Result} theirs */
const isSameSeat = ({ id, seat }) => (getResult(id)?.seat ?? seat) === seat;

/** @param {Backup["games"][number]} game */
const bringsReview = ({ result, review }) =>
  review && isSameSeat(result) && isFurtherOn(result, review);

/** What importing would change. `scored` of the `added` games count in a score; `records` come back
 * to games that were erased here; `reset` games count in the file but were cleared here.
 * @param {Backup} backup */
export function previewImport({ games, puzzles, practice, course, settings, skipped }) {
  const results = games.map(({ result }) => result);
  const added = results.filter(({ id }) => !getResult(id));
  const attempts = allAttempts();
  const tries = allTries();
  const practised = Object.entries(practice).filter(([name, [at]]) => !(at <= tries[name]?.[0]));
  return {
    added: added.length,
    scored: added.filter(({ scored, cleared }) => scored && !cleared).length,
    records: games.filter(isRecordMissing).length,
    reviews: games.filter(bringsReview).length,
    known: results.length - added.length,
    reset: results.filter(({ id, cleared }) => !cleared && getResult(id)?.cleared).length,
    puzzles: Object.keys(puzzles).filter((name) => !attempts[name]).length + practised.length,
    lessons: furtherOn(course).length,
    settings: settings ? changesFrom(settings) : [],
    skipped,
  };
}

/** Ours, with anything that only theirs has.
 * @param {Result} theirs @param {boolean} restoreScore @returns {Result} */
function mergeResult(theirs, restoreScore) {
  const ours = getResult(theirs.id);
  if (!ours || !isSameSeat(theirs)) return ours ?? theirs;
  return {
    ...ours,
    figures: figuresOf(ours) ?? theirs.figures,
    accuracy: ours.accuracy ?? theirs.accuracy,
    luck: ours.luck ?? theirs.luck,
    reviewed: ours.reviewed ?? theirs.reviewed,
    master: ours.master ?? theirs.master,
    cleared: restoreScore && !theirs.cleared ? undefined : ours.cleared,
  };
}

/** Add a file's games, puzzles and lessons to those here. No game is removed.
 * @param {Backup} backup @param {{takeSettings?: boolean, restoreScore?: boolean}} [choices] */
export function importBackup(backup, { takeSettings = true, restoreScore = false } = {}) {
  const { games, puzzles, practice, course, settings } = backup;
  // Most precious first, in case the device refuses the rest.
  putResults(games.map(({ result }) => mergeResult(result, restoreScore)));
  mergeAttempts(puzzles);
  mergeTries(practice);
  mergeProgress(course);
  for (const { result, record } of games) {
    if (record && !getRecord(result.id)) putRecord(result.id, record);
  }
  for (const { result, review } of games) {
    if (review && isSameSeat(result)) mergeReview(result, review);
  }
  if (settings && takeSettings) replaceSettings(settings);
}
