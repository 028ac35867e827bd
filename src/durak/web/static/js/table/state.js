/** The table's one state object. Change it with `update`; the rest of this file reads it. */

import { undealt } from "../board/scene.js";
import { parseMove, rankOf } from "../cards.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Move } from "../cards.js" */
/** @import { Reply, View } from "../connection/types.js" */
/** @import { Session } from "./saved.js" */

/**
 * Lets a tutorial or a puzzle watch and restrict a practice game.
 * @typedef {object} Guide
 * @property {string} title Shown in place of the score.
 * @property {string} [leaveLabel] For the button that leaves the game, if not "Leave".
 * @property {string} [route] Where the game starts, if not at api/games.
 * @property {(move: string, view: View) => boolean} [allow]
 * @property {(view: View) => string | Node} [refusal] Why a legal move is not allowed.
 * @property {(view: View, turn: {paused: boolean}) => void} [onTurn]
 * @property {(move: string, before: View) => void} [onMove]
 * @property {(reply: Reply) => void | Promise<void>} [onReply] Awaited before the reply is shown.
 * @property {(reply: Reply) => void} [onEnd] Stands in for the usual ending.
 * @property {() => void} [onLeave]
 */

/**
 * What lasts only until the next move.
 * @typedef {object} Turn
 * @property {string | Node | null} message Replaces the usual prompt.
 * @property {string | null} target The open attack chosen to be answered.
 * @property {string[] | null} picked Cards gathered to be laid together; null when not gathering.
 * @property {Record<string, string>} marks By card, or "take" or "done".
 */

/**
 * @typedef {object} Lasting
 * @property {"idle" | "busy" | "your-move" | "over"} phase
 * @property {Session | null} session
 * @property {Guide | null} guide
 * @property {Scene} scene What is drawn, which trails the session while events are shown.
 * @property {"attack" | "defend" | null} following What a card tapped ahead of time would do.
 * @property {{card: string, moves: string[]}[]} queue Cards tapped ahead, and what each may mean.
 */

/** @returns {Turn} */
export const freshTurn = () => ({ message: null, target: null, picked: null, marks: {} });

/** @type {Lasting & Turn} */
export const state = {
  phase: "idle",
  session: null,
  guide: null,
  scene: undealt(0),
  following: null,
  queue: [],
  ...freshTurn(),
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export const watch = (watcher) => void watchers.push(watcher);

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/**
 * The moves on offer now: the server's legal moves, less any that a guide holds back.
 * @returns {Move[]}
 */
export function offered() {
  const { phase, session, guide } = state;
  if (phase !== "your-move" || !session) return [];
  if (session.pause) return [parseMove("done")];
  const { view } = session.reply;
  return view.legal_moves.filter((move) => guide?.allow?.(move, view) ?? true).map(parseMove);
}

export const openAttacks = () =>
  state.scene.table.filter((pair) => !pair.defence).map((pair) => pair.attack);

export const inProgress = () => state.session !== null && !state.session.reply.view.outcome;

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
