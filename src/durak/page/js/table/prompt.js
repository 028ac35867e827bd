/** The one line that says what to do now. */

import { openAttacks } from "../board/scene.js";
import { isLarger, passesOn } from "../cards.js";
import { el } from "../dom.js";
import { rich } from "../i18n/i18n.js";
import { cardLabel, cardLabels, eventLabel, keyAt, refusalLabel } from "../i18n/words.js";
import { movesAt } from "./input.js";

/** @import { Selection, Turn } from "./input.js" */
/** @import { State } from "./types.js" */

/**
 * Which instruction is true of the moves on offer.
 * @param {Turn} turn
 * @param {Selection} selection
 * @param {{defending: boolean, taking: boolean}} part
 */
export function instructionFor(turn, { picked, target }, { defending, taking }) {
  if (picked) return "pick";
  const kinds = new Set(movesAt(turn, target).map((move) => move.kind));
  const open = openAttacks(turn);
  if (!defending) {
    if (!turn.table.length) return "lead";
    return `${taking ? "taking" : "covered"}${kinds.has("attack") ? "Add" : ""}`;
  }
  if (!open.length) return "beaten";
  if ([...kinds].some(passesOn)) return kinds.has("defend") ? "beatOrTransfer" : "onlyTransfer";
  if (!kinds.has("defend")) return target ? "cannotBeat" : "mustTake";
  return open.length > 1 && !target ? "beatSeveral" : "beat";
}

/**
 * Which cards that were tapped early are still in the hand, and why.
 * @param {State} state
 */
export function unplayedWords({ unplayed, scene }) {
  const cards = unplayed?.cards.filter((card) => scene.hands[scene.seat].includes(card)) ?? [];
  if (!unplayed || !cards.length) return null;
  const params = { cards: cardLabels(cards, scene.trump), why: refusalLabel(unplayed.why) };
  return el("small", { class: "unplayed" }, rich("prompt.unplayed", params), " ");
}

/** Which cards are raised, to be played at the player's turn. @param {State} state */
export function earlyWords({ early, scene }) {
  const cards = early.map(({ card }) => card);
  const key = cards.length > 1 ? "room.early.several" : "room.early";
  return cards.length ? rich(key, { cards: cardLabels(cards, scene.trump) }) : null;
}

/**
 * @param {State} state
 * @param {Turn | null} turn
 * @param {string[]} names By seat.
 * @param {{withLead?: boolean}} [options] Without it, what has been announced already is left out.
 */
export function prompt(state, turn, names, { withLead = true } = {}) {
  const { message, session, guide, scene, selection } = state;
  const unplayed = withLead && unplayedWords(state);
  if (message) return el("span", {}, unplayed, message({ withLead }));
  if (!session || !turn) return el("span", {}, unplayed);
  if (guide) return el("span", {}, guide.prompt(session));

  const defending = scene.defender === scene.seat;
  const key = instructionFor(turn, selection, { defending, taking: scene.taking });
  const attack = selection.target ?? openAttacks(turn)[0];
  const params = {
    attack: attack && cardLabel(attack, scene.trump),
    name: names[scene.defender ?? scene.seat],
  };
  // Who leads, and why, stays up until the player has made a move. At a larger table several
  // bouts may have gone by before that.
  const lead = session.reply.events.find((event) => event.type === "lead");
  const current = !isLarger(scene) || !session.reply.view.history.length;
  const why = lead && withLead && current && key !== "pick" && eventLabel(lead, scene, names);
  const instruction = rich(keyAt(scene, `prompt.${key}`), params);
  const above = earlyWords(state) ?? why;
  return el("span", {}, unplayed || (above && el("small", {}, above, " ")), instruction);
}
