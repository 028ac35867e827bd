// How a day's deal went, in words that name no card.

import { t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { sharedLink } from "../../ui/address.js";
import { dateText } from "../../ui/figures.js";

/** @import { Finish, Result } from "../../store/results.js" */

const WORST_FIRST = ["fool", "drawn", "escaped"];

/** @param {string} date @param {Intl.DateTimeFormatOptions} [more] */
export const dayName = (date, more) =>
  dateText(Date.parse(`${date}T12:00`), { month: "long", ...more });

/** Such as "the fool, with 3 cards left". @param {Finish & {resigned?: boolean}} finish */
export const finishWords = ({ outcome, left, resigned }) =>
  t(`daily.${resigned ? "resigned" : outcome}`, { count: left ?? 0 });

/** @param {Result} result @param {Finish} master */
export function comparison({ outcome }, master) {
  const lead = WORST_FIRST.indexOf(outcome) - WORST_FIRST.indexOf(master.outcome);
  return t(lead ? (lead > 0 ? "daily.better" : "daily.worse") : `daily.both.${outcome}`);
}

/** Master's part is left out until it is known. @param {string} date @param {Result} result */
export function shareLine(date, result) {
  return [
    t("daily.share.head", { date: dayName(date), level: levelName(result.level) }),
    t(result.assisted ? "daily.share.assisted" : "daily.share.me", { how: finishWords(result) }),
    result.master && t("daily.share.master", { how: finishWords(result.master) }),
    sharedLink("#daily"),
  ]
    .filter(Boolean)
    .join(" ");
}
