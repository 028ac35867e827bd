// The deals of the day. A day's standing is not stored: it is read from the results.

import { localDate } from "./dates.js";
import { read, write } from "./entries.js";
import { allResults } from "./results.js";
import { LEVELS } from "./settings.js";

/** From Monday, as in play/daily.py, so that the page can name one before anything is dealt. */
const DAILY_OPPONENTS = LEVELS.slice(1, 8);

/** @param {string} date */
export const opponentOn = (date) => DAILY_OPPONENTS[(new Date(date).getUTCDay() + 6) % 7];

/** The game that counts for each date: the first to end, here or on a device that was imported.
 * @param {import("./results.js").Result[]} results newest first */
export const firstTries = (results = allResults()) =>
  new Map(results.flatMap((result) => (result.daily ? [[result.daily, result]] : [])));

export const dailyState = () => (firstTries().has(localDate()) ? "done" : "waiting");

/** The dates whose cards have been dealt here, among them all that have no result yet.
 * @returns {string[]} */
export const datesBegun = () => read("daily", Array.isArray) ?? [];

/** @param {string} date */
export function noteBegun(date) {
  const done = firstTries();
  write("daily", [...datesBegun().filter((other) => other !== date && !done.has(other)), date]);
}
