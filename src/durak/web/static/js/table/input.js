/** Turning a tap on a card into a move, a choice or a reason why not. */

import { rankOf } from "../cards.js";
import { ApiError, post } from "../connection/http.js";
import { rich, t } from "../i18n/i18n.js";
import { cardLabel, refusalLabel, spoken } from "../i18n/words.js";
import { announce, ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { playMove, turnSignal } from "./flow.js";
import { guardTaps } from "./pace.js";
import { sound } from "./playback.js";
import { prompt } from "./render.js";
import { canQueue, groups, offered, openAttacks, pickedMove, state, update } from "./state.js";

/** @import { Move } from "../cards.js" */
/** @import { Session } from "./saved.js" */

/** @param {Partial<typeof state>} changes */
function tell(changes) {
  update({ message: null, ...changes });
  announce(spoken(prompt()));
}

/** @param {string | Node} reason */
function refuse(reason) {
  tell({ message: el("span", { class: "refusal" }, reason) });
  sound("refuse");
}

/**
 * @param {string} card
 * @param {string | null} target
 * @param {Session} session
 */
async function explain(card, target, { reply: { view, token }, pause }) {
  if (pause) return refuse(t("prompt.beaten"));
  const move = `${card}/${target}`;
  const refusal = target ? undefined : view.refusals[card];
  // The server words its reason for one attack, which would mislead when several are open.
  if (refusal?.attack && openAttacks().length > 1) return refuse(t("prompt.beatsNone"));
  if (refusal) return refuse(refusalLabel(refusal));
  if (!target || view.legal_moves.includes(move)) {
    return refuse(state.guide?.refusal?.(view) ?? t("prompt.notNow"));
  }
  // Only the server knows why this card fails against that attack, and it says so by refusing.
  const signal = turnSignal();
  await post("api/moves", { token, move }, { signal }).catch((error) => {
    if (error instanceof ApiError)
      refuse(refusalLabel({ ...error.params, code: error.code, message: error.message }));
  });
}

/**
 * @param {string} card
 * @param {Move[]} moves
 */
async function beatOrTransfer(card, moves) {
  const signal = turnSignal();
  guardTaps();
  const choices = moves.map(({ text, attack }) => ({
    value: text,
    label: attack ? rich("choice.beat", { attack: cardLabel(attack) }) : t("choice.transfer"),
  }));
  const chosen = await ask({ title: rich("choice.title", { card: cardLabel(card) }), choices });
  if (chosen && !signal.aborted) playMove(chosen);
}

/** @param {string} card */
function queue(card) {
  if (!canQueue(card)) return;
  guardTaps();
  const others = state.queue.filter((waiting) => waiting.card !== card);
  const attacking = state.following === "attack";
  const moves = attacking ? [card] : openAttacks().map((attack) => `${card}/${attack}`);
  update({ queue: others.length < state.queue.length ? others : [...others, { card, moves }] });
}

/** @param {string} card */
function pick(card) {
  guardTaps();
  const picked = state.picked ?? [];
  if (picked.includes(card)) return update({ picked: picked.filter((other) => other !== card) });
  if (!groups().some((move) => move.cards.includes(card))) return refuse(t("prompt.noMatch"));
  const fellows = picked.filter((other) => rankOf(other) === rankOf(card));
  if (!pickedMove([...fellows, card])) return refuse(t("prompt.noRoom"));
  update({ picked: [...fellows, card], message: null });
}

/** Starts gathering cards of one rank, or lays those gathered, or gives up with none. */
export function together() {
  const move = state.picked && pickedMove(state.picked);
  if (move) return void playMove(move.text);
  const all = groups();
  if (state.picked || !all.length) return cancel();
  tell({ picked: all.length === 1 ? all[0].cards : [], target: null });
}

export const cancel = () => update({ picked: null, target: null, queue: [], message: null });

/**
 * Plays a card from the hand, on one attack if the player pointed at one.
 * @param {string} card
 * @param {string | null} target
 */
export function offer(card, target) {
  const { session, phase, picked } = state;
  if (phase === "busy") return queue(card);
  if (phase !== "your-move" || !session) return;
  if (picked) return pick(card);
  const moves = offered().filter(
    ({ cards, attack }) => cards.join() === card && (!target || !attack || attack === target),
  );
  if (moves.length === 1) playMove(moves[0].text);
  else if (moves.some((move) => move.kind === "transfer")) beatOrTransfer(card, moves);
  else if (moves.length)
    tell({ message: el("span", {}, rich("prompt.which", { card: cardLabel(card) })) });
  else if (groups().some((move) => move.cards.includes(card))) pick(card);
  else explain(card, target, session);
}

/**
 * @param {string} card In the hand, or an open attack.
 * @param {MouseEvent} event
 */
export function tap(card, event) {
  if (!openAttacks().includes(card)) {
    if (event.shiftKey && groups().length) pick(card);
    else offer(card, state.target);
  } else if (offered().some((move) => move.kind === "defend") && openAttacks().length > 1) {
    // A double tap should choose an attack, not choose it and let it go.
    tell({ target: state.target === card && event.detail < 2 ? null : card, picked: null });
  }
}
