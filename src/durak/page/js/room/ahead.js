/**
 * Answering before one's turn, where three or more people may all add to a bout at once. The player
 * raises cards or passes, and the room plays that answer when the rules come to their seat.
 */

import { rankOf } from "../cards.js";
import { NOTHING } from "../table/input.js";
import { restingPly, restingScene } from "../table/session.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Asking, GameEvent, View } from "../connection/types.js" */
/** @import { Turn } from "../table/input.js" */
/** @import { Session } from "../table/session.js" */
/** @import { Ahead, FlowParts, State } from "../table/types.js" */
/** @import { RoomTurn } from "./follow.js" */

/** @typedef {Pick<Asking, "cards" | "done"> & {round: number}} Answer */

/** @param {string} card */
const raised = (card) => ({ card, onto: null, attacks: null });

/**
 * What the round still wants of the player: a choice, a pass that is their only move, or nothing.
 * A card is a whole answer, except after Take, when more may follow it.
 * @param {View} view
 * @param {Asking} asking
 * @param {Pick<State, "early" | "passing">} answer Its cards are among those that can be played.
 */
function stillWanted({ taking }, { round, playable }, { early, passing }) {
  if (round === null || passing || (early.length && !taking)) return null;
  return playable.length > early.length ? "choice" : "pass";
}

/**
 * A pass answers the ranks that the player could see, in one round of asking.
 * @param {GameEvent} event
 * @param {Scene} before
 */
function outdatesPass(event, { table, taking, seat }) {
  if (event.type === "attack") return !taking;
  if (event.type === "done") return event.seat === seat;
  if (event.type !== "defend") return false;
  const seen = table.flatMap(({ attack, defence }) => [attack, defence ?? attack]);
  return !seen.map(rankOf).includes(rankOf(event.card));
}

/**
 * @param {FlowParts<RoomTurn>} flow
 * @param {(reply: RoomTurn, answer: Answer) => Promise<void>} send
 * @returns {Ahead<RoomTurn>}
 */
export function createAhead(flow, send) {
  const { state, stage, owner } = flow;
  /** @type {Turn | null} */
  let offered = null;
  /** @type {Answer | null} */
  let sent = null;
  let pause = { about: "", ends: 0 };

  const turn = () => (state.phase === "your-move" || state.phase === "waiting" ? offered : null);

  /** @param {RoomTurn} reply @param {Answer} answer */
  function tell(reply, answer) {
    const said = (/** @type {Answer | null} */ one) => [one?.cards, one?.done || ""].join("");
    const held = sent?.round === answer.round ? sent : null;
    // If the turn has come and the answer is still here, the room does not hold it.
    if (said(answer) === said(reply.view.legal_moves.length ? null : held)) return;
    sent = answer;
    send(reply, answer).catch((error) => {
      sent = null;
      if (turn()) flow.resettle({ early: [], passing: false }, true);
      owner.failed(error);
    });
  }

  /**
   * The pause runs from when the player was left with nothing to add, whoever passes meanwhile.
   * @param {Session<RoomTurn>} session
   */
  function untilPass(session) {
    const { view, asking } = session.reply;
    const about = `${asking?.round} ${view.hand.length - state.early.length}`;
    const ends = performance.now() + (owner.passDelay?.(session) ?? 0);
    if (about !== pause.about) pause = { about, ends };
    return Math.max(0, pause.ends - performance.now());
  }

  return {
    turn,

    rest(session, signal, failed) {
      const { view, asking } = session.reply;
      offered = null;
      if (!asking) return false;
      const { round, playable, refusals } = asking;
      for (const { card } of state.early)
        refusals[card] && flow.leaveUnplayed([card], refusals[card]);
      state.early = state.early.filter(({ card }) => playable.includes(card));
      const cards = state.early.map(({ card }) => card);
      if (round !== null) tell(session.reply, { round, cards, done: state.passing });

      const wanted = stillWanted(view, asking, state);
      const choosing = wanted === "choice" || (failed && wanted === "pass");
      if (choosing && view.legal_moves.length && !cards.length) return false;
      const invited = state.phase === "your-move";
      const mayPass = !state.passing && (round !== null || playable.length > 0);
      const legal_moves = mayPass ? [...playable, "done"] : playable;
      offered = { table: view.table, legal_moves, refusals, move_refusals: {} };
      flow.update({
        phase: choosing ? "your-move" : "waiting",
        scene: { ...restingScene(session), passed: state.scene.passed },
        ply: restingPly(session),
        message: choosing ? null : owner.waiting,
        selection: NOTHING,
        following: "attack",
      });
      if (choosing && !invited) stage.invite();
      if (wanted === "pass" && !failed) flow.passSoon(untilPass(session), signal);
      return true;
    },

    play(text) {
      if (text === "done") return flow.resettle({ passing: true });
      const others = state.early.filter(({ card }) => card !== text);
      const early = others.length < state.early.length ? others : [...others, raised(text)];
      const was = state.phase;
      flow.resettle({ early, passing: false });
      if (state.phase === was || state.phase === "waiting") stage.invite();
    },

    takeBack() {
      const isAhead = turn() !== null;
      if (isAhead) flow.resettle({ early: [], passing: false });
      return isAhead;
    },

    note(event) {
      if (outdatesPass(event, state.scene)) state.passing = false;
      const laid = event.type === "attack" ? event.cards : [];
      state.early = state.early.filter(({ card }) => !laid.includes(card));
    },

    restart(held, dropOthers) {
      const { cards, done } = held ?? { cards: /** @type {string[]} */ ([]), done: false };
      state.early = state.early.filter(({ card }) => !cards.includes(card));
      dropOthers();
      Object.assign(state, { early: cards.map(raised), passing: done });
      [sent, pause] = [null, { about: "", ends: 0 }];
    },
  };
}
