// Making room, which happens only when the player asks for it.

import { namesAfter, remove, useFreeRoom } from "./entries.js";
import { allResults } from "./results.js";

/** The games that can be replayed, newest first. */
export function recordedGames() {
  const kept = new Set(namesAfter("record."));
  return allResults().filter(({ id }) => kept.has(id));
}

/** Erase these games' records and reviews. Their results stay, and with them every score.
 * @param {{id: string}[]} games */
export function eraseGames(games) {
  for (const { id } of games) {
    remove(`review.${id}`);
    remove(`record.${id}`);
  }
  useFreeRoom();
}
