/** What a tap means. One pure function, which knows no rule: the view lists every move and refusal. */

import { openAttacks } from "../board/scene.js";
import { parseMove, rankOf } from "../cards.js";

/** @import { Move } from "../cards.js" */
/** @import { Pair } from "../connection/types.js" */

/** @typedef {{code: string, message?: string, [parameter: string]: unknown}} Refusal */

/**
 * The part of a view that input reads.
 * @typedef {object} Turn
 * @property {Pair[]} table
 * @property {string[]} legal_moves
 * @property {Record<string, Refusal>} refusals By card.
 * @property {Record<string, Refusal>} move_refusals By move.
 * @property {Refusal} [otherwise] Why the page itself holds back a move.
 */

/**
 * What the player has chosen on the way to a move.
 * @typedef {object} Selection
 * @property {string | null} target The open attack to be answered.
 * @property {string[] | null} picked Cards to be laid together; null when none are being picked.
 * @property {string | null} hinted The move that a hint named, which settles a tap in doubt.
 */

/**
 * A card of the hand, which may be dropped `onto` an attack or only picked; an open attack, which
 * may be tapped `again` in a double tap; or a button.
 * @typedef {{card: string, onto?: string | null, pick?: boolean}
 *   | {attack: string, again?: boolean}
 *   | {button: "take" | "done" | "together" | "cancel"}} Tap
 */

/**
 * @typedef {object} Meaning
 * @property {Selection} selection As the tap leaves it.
 * @property {string} [move] To be played.
 * @property {string[]} [choices] Moves among which the player has to choose.
 * @property {Refusal} [refusal] Why the tap does nothing.
 */

/** @type {Selection} */
export const NOTHING = Object.freeze({ target: null, picked: null, hinted: null });

/** @param {Turn} view */
export const movesOf = (view) => view.legal_moves.map(parseMove);

/** The moves that lay several cards at once. @param {Turn} view */
export const groupsOf = (view) => movesOf(view).filter((move) => move.cards.length > 1);

/**
 * The moves that stay possible once the player has pointed at an attack.
 * @param {Turn} view
 * @param {string | null} target
 */
export const movesAt = (view, target) =>
  movesOf(view).filter(({ attack }) => !target || !attack || attack === target);

/** @param {Turn} view */
const targetsOf = (view) => {
  const attacks = openAttacks(view);
  return attacks.length > 1 && movesOf(view).some((move) => move.attack) ? attacks : [];
};

/**
 * The cards, in the hand and on the table, that a tap can do something with.
 * @param {Turn} view
 * @param {Selection} selection
 */
export function usableCards(view, { picked, target }) {
  if (picked) return new Set(groupsOf(view).flatMap((move) => move.cards));
  return new Set([...movesAt(view, target).flatMap((move) => move.cards), ...targetsOf(view)]);
}

/**
 * @param {Turn} view
 * @param {string[]} cards
 */
const laying = (view, cards) =>
  movesOf(view).find(
    (move) =>
      !move.attack &&
      move.kind !== "show" &&
      move.cards.length === cards.length &&
      cards.every((card) => move.cards.includes(card)),
  );

/** @param {Turn} view */
const heldBack = (view) => view.otherwise ?? { code: "not_now" };

/**
 * @param {Turn} view
 * @param {string} card
 * @param {string | null} target
 * @returns {Refusal}
 */
function whyNot(view, card, target) {
  const aimed = target && view.move_refusals[`${card}/${target}`];
  const refusal = aimed || view.refusals[card] || heldBack(view);
  // A card's own refusal speaks of one attack, which would mislead when several are open.
  if (!aimed && refusal.attack && openAttacks(view).length > 1) return { code: "beats_none" };
  return target && refusal.code === "not_now" ? { code: "not_that_attack" } : refusal;
}

/**
 * @param {Turn} view
 * @param {Selection} selection
 * @param {string} card
 * @returns {Meaning}
 */
function pick(view, selection, card) {
  const picked = selection.picked ?? [];
  /** @param {string[]} cards */
  const picking = (cards) => ({ selection: { ...selection, target: null, picked: cards } });
  if (picked.includes(card)) return picking(picked.filter((other) => other !== card));
  if (!groupsOf(view).some((move) => move.cards.includes(card))) {
    return { selection, refusal: { code: "no_match" } };
  }
  const fellows = [...picked.filter((other) => rankOf(other) === rankOf(card)), card];
  return laying(view, fellows) ? picking(fellows) : { selection, refusal: { code: "no_room" } };
}

/**
 * @param {Turn} view
 * @param {Selection} selection
 * @param {{card: string, onto?: string | null, pick?: boolean}} tap
 * @returns {Meaning}
 */
function tapCard(view, selection, { card, onto, pick: picks }) {
  const hinted = selection.hinted ? parseMove(selection.hinted) : null;
  const inHint = hinted?.cards.includes(card) ? hinted : null;
  const target = onto ?? selection.target;
  const gathers = picks ? groupsOf(view).length > 0 : !target && inHint && inHint.cards.length > 1;
  if (selection.picked || gathers) return pick(view, selection, card);

  const moves = movesAt(view, target ?? inHint?.attack ?? null)
    .filter((move) => move.cards.join() === card)
    .map((move) => move.text);
  if (moves.length === 1) return { selection: NOTHING, move: moves[0] };
  if (moves.some((move) => !parseMove(move).attack)) return { selection, choices: moves };
  const refusal = moves.length ? { code: "which_attack", card } : whyNot(view, card, target);
  return { selection, refusal };
}

/**
 * @param {Turn} view
 * @param {Selection} selection
 * @returns {Meaning}
 */
function tapTogether(view, selection) {
  const { picked } = selection;
  if (!groupsOf(view).length) return { selection };
  if (!picked) return { selection: { ...selection, target: null, picked: [] } };
  const move = picked.length ? laying(view, picked)?.text : undefined;
  return move ? { selection: NOTHING, move } : { selection, refusal: { code: "none_picked" } };
}

/**
 * @param {Turn} view
 * @param {Selection} selection
 * @param {Tap} tap
 * @returns {Meaning}
 */
export function interpret(view, selection, tap) {
  if ("card" in tap) return tapCard(view, selection, tap);
  if ("attack" in tap) {
    if (!targetsOf(view).includes(tap.attack)) return { selection };
    const dropped = selection.target === tap.attack && !tap.again;
    return { selection: { ...selection, picked: null, target: dropped ? null : tap.attack } };
  }
  const { button } = tap;
  if (button === "cancel") return { selection: { ...NOTHING, hinted: selection.hinted } };
  if (button === "together") return tapTogether(view, selection);
  if (view.legal_moves.includes(button)) return { selection: NOTHING, move: button };
  return { selection, refusal: view.move_refusals[button] ?? heldBack(view) };
}

/**
 * A card tapped while the others were still answering.
 * @typedef {object} EarlyTap
 * @property {string} card
 * @property {string | null} onto
 * @property {string[] | null} attacks Those that were open; null if it was meant as an attack.
 */

/**
 * What an early tap means now that it is the player's turn: never more than it meant when made.
 * @param {Turn} view
 * @param {EarlyTap} tap
 * @returns {Meaning}
 */
export function interpretEarly(view, { card, onto, attacks }) {
  const meaning = interpret(view, NOTHING, { card, onto });
  if (meaning.refusal) return meaning;
  const move = meaning.move ? parseMove(meaning.move) : null;
  const meant = attacks ? attacks.includes(move?.attack ?? "") : move?.kind === "attack";
  return meant ? meaning : { selection: NOTHING, refusal: { code: "table_changed" } };
}
