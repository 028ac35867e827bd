/** One game as a table holds it between turns. Pure, and plain data, so that it can be saved. */

import { sceneOf } from "../board/scene.js";
import { endsBout, gateIn, isMove, stepsOf } from "./steps.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Asking, GameEvent, View } from "../connection/types.js" */
/** @import { Turn } from "./input.js" */
/** @import { Step } from "./steps.js" */

/**
 * What a table needs of any answer, whoever gives it.
 * @typedef {object} Update
 * @property {View} view
 * @property {GameEvent[]} events What led to that view.
 * @property {Asking | null} [asking] In a room, what the player may answer before their turn.
 * @property {string[][]} [hands] Every hand, in a game that is played with open cards.
 * @property {{hands: string[][]} | null} [ending]
 * @property {{commitment: string | null}} [game]
 */

/**
 * What the page saw for itself of a deal, to hold against the order revealed at the end.
 * @typedef {object} Witness
 * @property {string | null} commitment As it was given before the first move.
 * @property {{at: number, cards: string[]}[]} cards Runs of cards, by their place in the deal.
 */

/**
 * @template {Update} [R=Update]
 * @typedef {object} Session
 * @property {R} reply The last word from the other end.
 * @property {string | null} pending A move made and not yet answered.
 * @property {boolean} [resigning] The player has given up, and that is not yet answered.
 * @property {{scene: Scene, events: GameEvent[]} | null} pause The gate: the beaten table, and the
 *   events that wait behind the defender's Done.
 * @property {Witness} witness
 * @property {number[]} bouts How many moves had been made when each bout ended.
 * @property {number[]} [stoodIn] The plies of the player's moves that Club made, in the game that
 *   this one plays on from.
 */

const HAND_SIZE = 6;

/**
 * @param {Step[]} steps
 * @returns {Witness["cards"]}
 */
const witnessed = (steps) =>
  steps.flatMap(({ event, scene: { seat, pack, deck_size } }) => {
    if (event.type === "draw" && event.seat === seat) {
      return [{ at: pack - deck_size - event.count, cards: event.cards }];
    }
    if (event.type !== "deal") return [];
    const last = event.face_up ?? event.shown;
    const hand = { at: seat * HAND_SIZE, cards: event.hand };
    return last ? [hand, { at: pack - 1, cards: [last] }] : [hand];
  });

/**
 * @param {number[]} earlier
 * @param {Update} reply
 */
function boutsAfter(earlier, { view, events }) {
  let ply = view.history.length - events.filter(isMove).length;
  const bouts = earlier.filter((end) => end <= ply);
  for (const event of events) {
    if (isMove(event)) ply++;
    if (endsBout(event)) bouts.push(ply);
  }
  return bouts;
}

/**
 * The session once a reply has come, and the steps to show before the player acts again.
 * @template {Update} R
 * @param {Pick<Session, "witness" | "bouts" | "stoodIn">} previous
 * @param {Scene} before Where the reply's events start.
 * @param {R} reply
 * @param {GameEvent[]} [events] Those that are to be shown, if not all.
 * @returns {{session: Session<R>, steps: Step[]}}
 */
export function advance(previous, before, reply, events = reply.events) {
  const steps = stepsOf(before, events, reply.view, Boolean(reply.hands));
  // In a room the others would be kept waiting for that Done.
  const gate = before.people ? -1 : gateIn(before, steps);
  const beaten = { ...(steps[gate - 1]?.scene ?? before), to_move: null };
  const session = {
    reply,
    pending: null,
    pause: gate < 0 ? null : { scene: beaten, events: events.slice(gate) },
    witness: { ...previous.witness, cards: [...previous.witness.cards, ...witnessed(steps)] },
    bouts: boutsAfter(previous.bouts, reply),
    stoodIn: previous.stoodIn?.filter((ply) => ply < reply.view.history.length),
  };
  return { session, steps: gate < 0 ? steps : steps.slice(0, gate) };
}

/** @param {Session} session */
export const restingScene = ({ reply, pause }) =>
  pause?.scene ?? sceneOf(reply.view, reply.hands ?? reply.ending?.hands);

/** How many moves the player has been shown once the table rests. @param {Session} session */
export const restingPly = ({ reply, pause }) =>
  reply.view.history.length - (pause?.events.filter(isMove).length ?? 0);

/**
 * What the player is offered. At the gate that is Done alone, whatever the view behind it holds.
 * @param {Session} session
 * @param {string} [only] The one move that a guide allows.
 * @returns {Turn}
 */
export function turnOf({ reply: { view }, pause }, only) {
  if (pause) {
    const nothing = { refusals: {}, move_refusals: {}, otherwise: { code: "all_beaten" } };
    return { ...nothing, table: pause.scene.table, legal_moves: ["done"] };
  }
  if (!only) return view;
  const legal_moves = view.legal_moves.filter((move) => move === only);
  return { ...view, legal_moves, otherwise: { code: "guided" } };
}

/**
 * Whether the page passes for the player: three or more play, and they have nothing to add.
 * @param {Session} session
 */
export const passesUnasked = ({ reply: { view }, pause }) =>
  !pause && view.hand_sizes.length > 2 && view.legal_moves.join() === "done";
