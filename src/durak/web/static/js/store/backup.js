// Everything on the device as one file, and such a file merged into what is already here.

import { Problem } from "../ui/problem.js";
import { asideEntries, isObject, migrate, read, VERSION, write } from "./device.js";
import {
  allResults,
  getRecord,
  getResult,
  isRecord,
  isResult,
  putRecord,
  putResults,
} from "./games.js";
import { allAttempts, isAttempts, mergeAttempts } from "./puzzles.js";
import { isStoredReview } from "./reviews.js";
import { allSettings, setSettings } from "./settings.js";

/** @typedef {import("./games.js").Result} Result */

const FORMAT = "durak-export";
/** Several times what a browser will store. */
export const MAX_EXPORT_BYTES = 32 * 1024 * 1024;

export function exportAll() {
  /** @type {Record<string, unknown>} */
  const entries = { settings: allSettings(), puzzles: allAttempts() };
  for (const result of allResults()) {
    entries[`result.${result.id}`] = result;
    entries[`record.${result.id}`] = getRecord(result.id) ?? undefined;
    entries[`review.${result.id}`] = read(`review.${result.id}`, isStoredReview) ?? undefined;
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

/** Ours, with anything that only theirs has. A file from before a reset brings the score back.
 * @param {Result} theirs @returns {Result} */
function mergeResult(theirs) {
  const ours = getResult(theirs.id);
  if (!ours) return theirs;
  const cleared = (ours.cleared && theirs.cleared) || undefined;
  return {
    ...ours,
    accuracy: ours.accuracy ?? theirs.accuracy,
    luck: ours.luck ?? theirs.luck,
    cleared,
  };
}

/** Add a file's games and puzzles to those here, and take its settings. Nothing here is removed.
 * @param {string} text @returns {{added: number, known: number, skipped: number}}
 * @throws {Problem} before anything is changed */
export function importAll(text) {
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
  const results = [...ids].flatMap((id) => take(`result.${id}`, isResult) ?? []);
  results.sort((a, b) => a.at - b.at);
  const known = results.filter((result) => getResult(result.id)).length;

  // Most precious first, in case the device fills up part of the way through.
  putResults(results.map(mergeResult));
  mergeAttempts(take("puzzles", isAttempts) ?? {});
  for (const { id } of results) {
    const record = take(`record.${id}`, isRecord);
    if (record && !getRecord(id)) putRecord(id, record);
  }
  for (const { id } of results) {
    const review = take(`review.${id}`, isStoredReview);
    if (review && !read(`review.${id}`, isStoredReview)?.summary) write(`review.${id}`, review);
  }
  setSettings(take("settings", isObject) ?? {});
  return { added: results.length - known, known, skipped: entries.size };
}
