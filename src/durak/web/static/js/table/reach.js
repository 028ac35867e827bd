/** Which cards answer to a tap just now. */

import { rankOf } from "../cards.js";
import { offered, openAttacks, state } from "./state.js";

/** The moves that lay several cards at once. */
export const groups = () => offered().filter((move) => move.cards.length > 1);

/** @param {string[]} cards */
export const pickedMove = (cards) =>
  offered().find(
    (move) =>
      move.kind !== "defend" &&
      cards.length > 0 &&
      move.cards.length === cards.length &&
      cards.every((card) => move.cards.includes(card)),
  );

/**
 * Whether a card tapped while the computer answers may wait its turn. It is only played if the
 * server then lists it as legal.
 * @param {string} card
 */
export function canQueue(card) {
  const { phase, following, scene, guide } = state;
  if (phase !== "busy" || !following || guide?.allow) return false;
  if (following === "defend") return openAttacks().length > 0;
  const laid = scene.table.flatMap(({ attack, defence }) => [attack, defence ?? attack]);
  return laid.some((other) => rankOf(other) === rankOf(card));
}

export function usableCards() {
  const { scene, phase, picked, target, following } = state;
  const hand = scene.hands[scene.seat].filter((card) => card !== null);
  if (phase === "busy") return new Set(following === "attack" ? hand.filter(canQueue) : []);
  if (picked) return new Set(groups().flatMap((move) => move.cards));
  const moves = offered();
  const aimed = moves.filter(({ attack }) => !target || !attack || attack === target);
  const defending = moves.some((move) => move.kind === "defend");
  const attacks = defending && openAttacks().length > 1 ? openAttacks() : [];
  return new Set([...aimed.flatMap((move) => move.cards), ...attacks]);
}
