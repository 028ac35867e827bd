/** The rating in one line, for the chooser and the ending. */

import { ratedGames, rating } from "../store/rating.js";
import { loadStrings, t } from "./i18n.js";

/**
 * Such as "Your rating is 1040 (+12), still settling." It is empty until a game has been rated.
 * @param {{change?: boolean}} [options] Whether to add what the latest game changed.
 */
export async function ratingLine({ change = false } = {}) {
  await loadStrings("rating");
  const games = ratedGames();
  if (!games.length) return "";
  const { value, unsure } = rating(games);
  const step = change && games.length > 1 && value - rating(games.slice(1)).value;
  const figure = step ? `${value} (${step > 0 ? "+" : "−"}${Math.abs(step)})` : value;
  return t(unsure ? "rating.lineUnsure" : "rating.line", { figure });
}
