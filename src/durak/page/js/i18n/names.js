/** What levels, games and tables are called. */

import { kindOf } from "../store/tables.js";
import { has, t } from "./i18n.js";

/** @import { TableKind } from "../store/tables.js" */

/** @param {string} level One that this page does not know keeps its own name. */
export const levelName = (level) => (has(`level.${level}`) ? t(`level.${level}`) : level);

/** @typedef {{transfer?: boolean, show_trump?: boolean}} Variant */

/** The games that have names of their own, each with the rules that make it. */
export const VARIANTS = {
  throwIn: { transfer: false, show_trump: false },
  transfer: { transfer: true, show_trump: false },
  show: { transfer: true, show_trump: true },
};

/** The switches that a table's name gives, which therefore need no words of their own. */
export const NAMED = [...Object.keys(VARIANTS.throwIn), "teams"];

/** @param {Variant} rules */
export function variantOf({ transfer, show_trump }) {
  if (!transfer) return "throwIn";
  return show_trump ? "show" : "transfer";
}

/** @param {Variant} rules */
export const variantName = (rules) => t(`variant.${variantOf(rules)}`);

/**
 * What sets a table apart from the standard one, such as "4 players" and "52 cards".
 * @param {TableKind} table
 */
export function kindWords(table) {
  const { seats, pack, teams } = kindOf(table);
  const standard = kindOf({});
  const players = teams ? t("kind.teams", { side: seats / 2 }) : t("kind.seats", { count: seats });
  return [
    ...(seats === standard.seats ? [] : [players]),
    ...(pack === standard.pack ? [] : [t("kind.pack", { count: pack })]),
  ];
}

/** A tally's epaulettes in a sentence, or nothing if it has none.
 * @param {import("../store/score.js").Tally} tally */
export const epauletteTally = ({ worn, hung }) =>
  worn + hung > 0 ? t("score.worn", { worn, hung }) : "";

/** @param {TableKind} table */
export const kindName = (table) => kindWords(table).join(", ") || t("kind.standard");

/**
 * Such as "Throw-in" or "4 players · Transfer".
 * @param {TableKind & Variant} rules
 */
export const tableName = (rules) => [...kindWords(rules), variantName(rules)].join(" · ");
