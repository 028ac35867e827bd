// Guarding against a browser that erases a site's data unasked, as Safari does after seven days
// without a visit.

import { isObject, read, report, write } from "./entries.js";

/** From this many finished games, losing them would hurt. */
export const WORTH_KEEPING = 10;
/** Firefox puts the request to the player, who should not meet it after every game. */
const BETWEEN_REQUESTS_MS = 30 * 24 * 60 * 60 * 1000;

/** @returns {{asked?: number, told?: boolean, game?: boolean}} */
const notes = () => read("keeping", isObject) ?? {};

/** Whether the player has asked for the game itself to be kept, to play with no connection. */
export const askedToKeep = () => notes().game === true;

export const noteAskedToKeep = () => askedToKeep() || write("keeping", { ...notes(), game: true });

/** Whether the browser has promised to keep the data. Plain HTTP has no way to ask. */
export async function isPersistent() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Ask the browser to keep the data. If it will not, and there is much to lose, say so, once.
 * @param {number} games how many are finished */
export async function protect(games) {
  if (await isPersistent()) return;
  if (Date.now() - Number(notes().asked ?? 0) > BETWEEN_REQUESTS_MS) {
    write("keeping", { ...notes(), asked: Date.now() });
    if (await navigator.storage?.persist?.().catch(() => false)) return;
  }
  if (games < WORTH_KEEPING || notes().told) return;
  if (write("keeping", { ...notes(), told: true })) report("erasable");
}
