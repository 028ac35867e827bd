// What the board calls the seats. The player is always seat 0, and the others follow clockwise.

import { t } from "../../i18n/i18n.js";

/** @param {{seats: number}} rules @param {number} seat */
export function seatName({ seats }, seat) {
  if (seat === 0) return t("seat.you");
  return seats === 2 ? t("analysis.opponent") : t("analysis.seat", { seat });
}
