/** What is waiting today: the deal, the puzzle, and errors that are due. */

import { onDemand } from "../loader.js";
import { dailyState } from "../store/daily.js";
import { localDate } from "../store/dates.js";
import { namesAfter } from "../store/entries.js";
import { standingOf } from "../store/puzzles.js";

/** Whether each still waits, by the name of its screen. */
export const waitingToday = () => ({
  daily: dailyState() === "waiting",
  puzzles: standingOf(`daily:${localDate()}`) === "open",
});

/** Only a player who has a review fetches the means to count them. If that fails, none is shown. */
export async function errorsDue() {
  if (!namesAfter("review.").length) return 0;
  const practice = await onDemand(() => import("../store/practice.js")).catch(() => null);
  return practice?.exercises().due.length ?? 0;
}
