/** Putting the deal of the day on the main table, where a game in progress waits beneath it. */

import { perform } from "../connection/requests.js";
import { datesBegun, firstTries, noteBegun } from "../store/daily.js";
import { count, currentGame, resume } from "./game.js";
import { mainTable } from "./main-table.js";
import { savedGame, store } from "./saved.js";

/** The date of the deal that is being played, which may not be today's. */
export const dateInPlay = () => savedGame("daily")?.reply.game.daily ?? null;

/** Whether a day's cards were dealt here, in a game that was then lost or set aside.
 * @param {string} date */
export const wasSeen = (date) => datesBegun().includes(date);

/**
 * Goes back to the deal that is being played, or else deals a day's that has no result.
 * @param {string} date
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether a game is on the table.
 */
export async function playDaily(date, signal) {
  const { session, phase } = mainTable().state;
  // A tab that only watched the end has not counted it.
  if (session && phase === "over") count(session);
  const isOpen = () => !dateInPlay() && !firstTries().has(date);
  const request = { date, again: wasSeen(date) };
  const reply = isOpen() && (await perform("daily", request, { signal }));
  // Another tab may have dealt it meanwhile, or even finished it.
  const isNew = isOpen();
  if (!isNew && !dateInPlay()) return false;
  store({ tutorial: null, practice: null });
  if (isNew) {
    noteBegun(date);
    mainTable().begin(reply);
  } else if (currentGame()?.id !== savedGame("daily")?.reply.game.id) resume();
  return true;
}
