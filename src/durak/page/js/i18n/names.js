/** What levels, games and tables are called. */

import { kindOf } from "../store/tables.js";
import { has, t } from "./i18n.js";

/** @import { Table } from "../store/tables.js" */

/** @param {string} level One that this page does not know keeps its own name. */
export const levelName = (level) => (has(`level.${level}`) ? t(`level.${level}`) : level);

/** @param {{transfer?: boolean}} rules */
export const variantName = ({ transfer }) => t(transfer ? "variant.transfer" : "variant.throwIn");

/**
 * What sets a table apart from the standard one, such as "4 players" and "52 cards".
 * @param {Table} table
 */
export function kindWords(table) {
  const { seats, pack, teams } = kindOf(table);
  const standard = kindOf({});
  const players = teams ? t("kind.teams") : t("kind.seats", { count: seats });
  return [
    ...(seats === standard.seats ? [] : [players]),
    ...(pack === standard.pack ? [] : [t("kind.pack", { count: pack })]),
  ];
}

/** @param {Table} table */
export const kindName = (table) => kindWords(table).join(", ") || t("kind.standard");

/**
 * Such as "Throw-in" or "4 players · Transfer".
 * @param {Table & {transfer?: boolean}} rules
 */
export const tableName = (rules) => [...kindWords(rules), variantName(rules)].join(" · ");
