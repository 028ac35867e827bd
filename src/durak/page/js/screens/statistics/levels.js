// The level that an accuracy resembles. A test holds these means equal to the coach's.

import { kindOf } from "../../store/tables.js";

const HEAD_TO_HEAD = { random: 8, beginner: 30, club: 60, expert: 85, master: 99 };
const FOUR_SEATS = { random: 15, beginner: 30, club: 60, expert: 80, master: 99 };

/** @param {number} accuracy out of 100 @param {import("../../store/tables.js").TableKind} table */
export function nearestLevel(accuracy, table) {
  const { seats, pack } = kindOf(table);
  const means = Object.entries(seats > 2 || pack > 36 ? FOUR_SEATS : HEAD_TO_HEAD);
  const [[level]] = means.sort(([, a], [, b]) => Math.abs(a - accuracy) - Math.abs(b - accuracy));
  return level;
}
