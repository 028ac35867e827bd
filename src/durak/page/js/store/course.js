// How far the player has come in each lesson. Counts only grow, so importing twice changes nothing.

import { isObject, read, write } from "./entries.js";

/** How many positions have been tried, and how many of them were right at the first try.
 * @typedef {[tried: number, right: number]} Standing */
/** @typedef {Record<string, Standing>} Progress by lesson */

/** A lesson is learnt once so many positions were right at the first try. */
export const GOAL = 4;
/** Far more than anyone plays, and within what a request may ask for. */
const MOST_TRIED = 1e9;

/** @param {unknown} data @returns {data is Progress} */
export function isProgress(data) {
  /** @param {any} count */
  const isCount = (count) => Number.isInteger(count) && count >= 0 && count <= MOST_TRIED;
  return (
    isObject(data) &&
    Object.entries(data).every(
      ([lesson, standing]) =>
        /^[a-z][a-z_]{0,31}$/.test(lesson) &&
        Array.isArray(standing) &&
        isCount(standing[0]) &&
        isCount(standing[1]),
    )
  );
}

/** @returns {Progress} */
export const allProgress = () => read("course", isProgress) ?? {};

/** @param {string} lesson */
export function standingIn(lesson) {
  const [tried, right] = new Map(Object.entries(allProgress())).get(lesson) ?? [0, 0];
  return { tried, right, learnt: right >= GOAL };
}

/** The lessons in which this has come further than the device. @param {Progress} progress */
export const furtherOn = (progress) =>
  Object.entries(progress).filter(([lesson, theirs]) => {
    const { tried, right } = standingIn(lesson);
    return theirs[0] > tried || theirs[1] > right;
  });

/** @param {Progress} progress */
export function mergeProgress(progress) {
  const merged = furtherOn(progress).map(([lesson, theirs]) => {
    const { tried, right } = standingIn(lesson);
    return [lesson, [Math.max(tried, theirs[0]), Math.max(right, theirs[1])]];
  });
  if (merged.length) write("course", { ...allProgress(), ...Object.fromEntries(merged) });
}

/** Only a position's first move counts, so a reload or a copied answer gains nothing.
 * @param {string} lesson @param {number} number From 0. @param {boolean} wasRight
 * @returns {boolean} whether it counted */
export function noteMove(lesson, number, wasRight) {
  const { tried, right } = standingIn(lesson);
  if (number >= tried) mergeProgress({ [lesson]: [number + 1, right + Number(wasRight)] });
  return number >= tried;
}
