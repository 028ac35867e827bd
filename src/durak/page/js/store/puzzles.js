// How each puzzle went. Streaks are counted from that, so importing a file twice changes nothing.

import { daysInARow } from "./dates.js";
import { isObject, read, write } from "./entries.js";

/** "first": solved at the first try. "later": solved after a wrong move.
 * @typedef {"first" | "later" | "failed"} Solving */
/** When a puzzle was first finished, how, and whether its answer was shown before it was solved.
 * @typedef {[at: number, how: Solving, shown?: true]} Attempt */
/** @typedef {Record<string, Attempt>} Attempts by a name such as "daily:2027-01-31" or "hard:52" */

/** @param {unknown} data @returns {data is Attempts} */
export function isAttempts(data) {
  return (
    isObject(data) &&
    Object.entries(data).every(
      ([name, attempt]) =>
        name.includes(":") &&
        Array.isArray(attempt) &&
        Number.isFinite(attempt[0]) &&
        ["first", "later", "failed"].includes(attempt[1]),
    )
  );
}

/** @returns {Attempts} */
export function allAttempts() {
  return read("puzzles", isAttempts) ?? {};
}

/** The earlier attempt stands, except that a failed puzzle may be solved later: but not by one who
 * has been shown its answer. @param {Attempt} ours @param {Attempt} theirs @returns {Attempt} */
function merged(ours, theirs) {
  const [earlier, later] = theirs[0] < ours[0] ? [theirs, ours] : [ours, theirs];
  const [at, how, shown] = earlier;
  if (how !== "failed" || (shown && at < later[0])) return earlier;
  if (later[1] !== "failed") return [at, "later"];
  return shown || later[2] ? [at, how, true] : earlier;
}

/** @param {Attempts} attempts */
export function mergeAttempts(attempts) {
  const all = { ...allAttempts() };
  for (const [name, theirs] of Object.entries(attempts)) {
    all[name] = merged(all[name] ?? theirs, theirs);
  }
  write("puzzles", all);
}

/** Never before the last attempt, so that a clock set back cannot rewrite the streak. */
const now = () =>
  Object.values(allAttempts()).reduce((last, [at]) => Math.max(last, at + 1), Date.now());

/** @param {string} name @param {boolean} solved */
export function noteAttempt(name, solved) {
  mergeAttempts({ [name]: [now(), solved ? "first" : "failed"] });
}

/** From now on, solving this puzzle extends no streak. @param {string} name */
export function noteAnswerShown(name) {
  mergeAttempts({ [name]: [now(), "failed", true] });
}

/** @param {string} name @returns {"open" | "solved" | "shown"} */
export function standingOf(name) {
  const [, how = "failed", shown] = allAttempts()[name] ?? [];
  if (how !== "failed") return "solved";
  return shown ? "shown" : "open";
}

/** `run` and `best` count puzzles solved in a row at the first try; `days` counts daily puzzles
 * solved on consecutive dates up to today, or to yesterday while today's is still open.
 * @param {string} today such as "2027-01-31" */
export function streaks(today) {
  const attempts = allAttempts();
  let run = 0;
  let best = 0;
  for (const [, how] of Object.values(attempts).sort(([a], [b]) => a - b)) {
    run = how === "first" ? run + 1 : 0;
    best = Math.max(best, run);
  }
  /** @param {string} date */
  const solved = (date) => (attempts[`daily:${date}`]?.[1] ?? "failed") !== "failed";
  return { run, best, days: daysInARow(today, solved) };
}
