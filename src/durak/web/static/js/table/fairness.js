/** Checking, once a game is over, that the order of the deck was fixed before its first move. */

import { t } from "../i18n/i18n.js";
import { byId } from "../ui/dom.js";
import { sha256 } from "./sha256.js";
import { state } from "./state.js";

/**
 * @param {import("./saved.js").Witness} witness
 * @param {import("../connection/types.js").Ending | null} ending
 */
function dealHolds({ commitment, cards: runs }, ending) {
  if (!ending?.deal || sha256(`${ending.salt}:${ending.deal}`) !== commitment) return false;
  const order = ending.deal.split(" ");
  return runs.every(({ at, cards }) =>
    cards.every((card) => order.slice(at, at + cards.length).includes(card)),
  );
}

export function drawFairness() {
  const { session, phase } = state;
  const line = byId("fairness");
  line.hidden = phase !== "over" || !session?.witness.commitment;
  if (line.hidden || !session) return;
  const holds = dealHolds(session.witness, session.reply.ending);
  line.textContent = t(holds ? "deal.holds" : "deal.broken");
  line.classList.toggle("broken", !holds);
}
