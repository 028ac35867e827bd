/** What levels and games are called. */

import { has, t } from "./i18n.js";

/** @param {string} level One that this page does not know keeps its own name. */
export const levelName = (level) => (has(`level.${level}`) ? t(`level.${level}`) : level);

/** @param {{transfer?: boolean}} rules */
export const variantName = ({ transfer }) => t(transfer ? "variant.transfer" : "variant.throwIn");
