// When each of the player's errors comes back. Only the tries are kept: the errors themselves are
// read from the reviews, so one that a new review takes back is gone from here too.

import { isObject, read, write } from "./entries.js";
import { errorsIn } from "./errors.js";
import { allResults } from "./results.js";
import { isMixed } from "./reviews.js";

/** When an error was last tried, and how many times running it has been solved.
 * @typedef {[at: number, run: number]} Try */
/** @typedef {Record<string, Try>} Tries by the game's id and the ply, such as "c1251a02:14" */
/**
 * An error with its place in the schedule. `due` is a midnight, or 0 if it was never tried.
 * @typedef {import("./errors.js").PlayedError & {name: string, run: number, due: number}} Exercise
 */

/** The days until an error comes back, by its run. One more solving is its last. */
export const INTERVALS = [1, 3, 7];
/** The latest tries are kept. A hundred of a beginner's games have fewer errors than this. */
const KEPT = 2000;

/** @param {unknown} data @returns {data is Tries} */
export function isTries(data) {
  return (
    isObject(data) &&
    Object.entries(data).every(
      ([name, tried]) =>
        /^[\w-]{1,64}:\d+$/.test(name) &&
        Array.isArray(tried) &&
        Number.isFinite(new Date(tried[0]).getTime()) &&
        [tried[0], tried[1]].every((number) => Number.isInteger(number) && number >= 0),
    )
  );
}

/** @returns {Tries} */
export const allTries = () => read("practice", isTries) ?? {};

/** Of two tries at one error, the later stands. @param {Tries} tries */
export function mergeTries(tries) {
  const all = new Map(Object.entries(allTries()));
  for (const [name, theirs] of Object.entries(tries)) {
    if (theirs[0] > (all.get(name)?.[0] ?? -1)) all.set(name, theirs);
  }
  const latest = [...all].sort(([, a], [, b]) => b[0] - a[0]).slice(0, KEPT);
  if (latest.length) write("practice", Object.fromEntries(latest));
}

/** Days are the calendar's, so an error missed late at night is back in the morning.
 * @param {Try | undefined} tried */
function dueAfter(tried) {
  if (!tried) return 0;
  const [at, run] = tried;
  if (run >= INTERVALS.length) return Infinity;
  const day = new Date(at);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + INTERVALS[run]).getTime();
}

/** The games in which every error that a review finds is the player's. */
export const ownResults = () => allResults().filter((result) => !isMixed(result));

/** @param {string} id The game's. @param {number} ply */
export const exerciseName = (id, ply) => `${id}:${ply}`;

/** The player's own errors. `due` has those that have come back first, then the newest games'. */
export function exercises(now = Date.now()) {
  const tries = allTries();
  /** @type {Exercise[]} */
  const all = errorsIn(ownResults()).errors.map((error) => {
    const name = exerciseName(error.game.id, error.decision.ply);
    return { ...error, name, run: tries[name]?.[1] ?? 0, due: dueAfter(tries[name]) };
  });
  const due = all.filter((one) => one.due <= now);
  return {
    due: [...due.filter((one) => one.due), ...due.filter((one) => !one.due)],
    later: all.filter(({ due }) => due > now && due < Infinity).sort((a, b) => a.due - b.due),
    solved: all.filter(({ due }) => due === Infinity),
  };
}

/** Only the first try counts each time that an error comes back, so copying its answer gains
 * nothing. @param {string} name @param {boolean} solved
 * @returns {number} the days from its last try until it comes back: Infinity if it never will */
export function noteTry(name, solved) {
  const now = Date.now();
  const last = allTries()[name];
  if (dueAfter(last) <= now) mergeTries({ [name]: [now, solved ? (last?.[1] ?? 0) + 1 : 0] });
  return INTERVALS[allTries()[name][1]] ?? Infinity;
}
