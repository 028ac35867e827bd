/** Checking, once a game is over, that the order of the pack was fixed before its first move. */

import { sha256 } from "./sha256.js";

/**
 * @param {import("../table/session.js").Witness} witness
 * @param {import("../connection/types.js").Ending | null} ending
 */
export function dealHolds({ commitment, cards: runs }, ending) {
  if (!ending?.deal || sha256(`${ending.salt}:${ending.deal}`) !== commitment) return false;
  const order = ending.deal.split(" ");
  return runs.every(({ at, cards }) =>
    cards.every((card) => order.slice(at, at + cards.length).includes(card)),
  );
}
