// Kinds of table. Each kind has its own score; transfer and the other house rules share it.

import { HOUSE_RULES, NEEDS } from "../house-rules.js";

/** @import { Rules } from "../connection/types.js" */
/** @typedef {{[N in keyof Rules]: Rules[N] extends boolean ? N : never}[keyof Rules]} Switch */

/**
 * A game's rules or its result. What is missing is as in the head-to-head game.
 * @typedef {{seats?: number, pack?: number, teams?: boolean}} TableKind
 */

/** The rules that are on or off. Each is worded by the string `setting.NAME`. */
export const SWITCHES = /** @type {Switch[]} */ (
  Object.entries(HOUSE_RULES).flatMap(([name, usual]) => (usual === false ? [name] : []))
);

/** The options that a switch depends on, each with the values at which the switch does something.
 * @param {string} name @returns {[keyof Rules, unknown[]][]} */
export const needsOf = (name) => /** @type {any} */ (Object.entries(Object(NEEDS)[name] ?? {}));

export const HAND_SIZE = 6;

/** @param {TableKind} table */
export const kindOf = ({ seats = 2, pack = 36, teams = false }) => ({ seats, pack, teams });

/** Equal for tables of one kind, and sorts from the smallest. @param {TableKind} table */
export const kindKey = (table) => {
  const { seats, pack, teams } = kindOf(table);
  return `${seats}-${teams ? "teams" : "single"}-${pack}`;
};

/** Two seats and 36 cards. @param {TableKind} table */
export const isStandard = (table) => kindKey(table) === kindKey({});

/** @param {number} seats @param {number} pack */
export const canDeal = (seats, pack) => seats * HAND_SIZE <= pack;

/** How often a player as good as the rest is not the fool. @param {TableKind} table */
export const fairShare = (table) => (table.teams ? 1 / 2 : 1 - 1 / kindOf(table).seats);

/**
 * The seat that was the fool of the last scored game at this kind of table, if any was.
 * @param {import("./results.js").Result[]} results Newest first.
 * @param {TableKind} table
 */
export function lastFool(results, table) {
  const last = results.find((result) => result.scored && kindKey(result) === kindKey(table));
  if (!last || last.outcome === "drawn" || last.fool === null) return undefined;
  // A result at the standard table names no fool, since its outcome does.
  return last.fool ?? (last.outcome === "fool" ? last.seat : 1 - last.seat);
}
