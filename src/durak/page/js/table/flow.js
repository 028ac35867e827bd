/** The course of a game at one table: sending moves, showing replies and handing over the turn. */

import { after, openAttacks, sceneOf, undealt } from "../board/scene.js";
import { parseMove, passesOn } from "../cards.js";
import { sleep } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { interpretEarly, NOTHING } from "./input.js";
import { hold } from "./pace.js";
import { createPacer, playSteps } from "./playback.js";
import { advance, passesUnasked, restingPly, restingScene, turnOf } from "./session.js";
import { endsBout, eventOf, isMove, stepsOf } from "./steps.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Refusal } from "./input.js" */
/** @import { Session, Update } from "./session.js" */
/** @import { Step } from "./steps.js" */
/** @import { Connection, Guide, Owner, Stage, State } from "./types.js" */

const BEFORE_AUTO_DONE_MS = 900;

const freshTurn = () => ({ message: null, selection: NOTHING, highlights: {} });
const nothingEarly = () => ({ following: null, early: [], passing: false });
const cleanSlate = () => ({ ...nothingEarly(), unplayed: null });

/**
 * @template {Update} R
 * @param {Connection<R>} connection
 * @param {Owner<R>} owner
 * @param {Stage} stage
 */
export function createFlow(connection, owner, stage) {
  /** @type {State<R>} */
  const state = {
    phase: "idle",
    session: null,
    guide: null,
    scene: undealt(0),
    ply: 0,
    ...freshTurn(),
    ...cleanSlate(),
  };
  let current = new AbortController();
  const pacer = createPacer();
  const ahead = owner.ahead?.({
    ...{ state, stage, owner, update, leaveUnplayed, passSoon },
    resettle(changes, failed) {
      const { session, phase } = state;
      if (session) settle(session, interrupt({ phase, ...changes }), { failed });
    },
  });

  /** @param {Partial<State<R>>} [changes] */
  function update(changes) {
    Object.assign(state, changes);
    stage.draw();
  }

  /**
   * Abandons whatever the table was waiting for or showing.
   * @param {Partial<State<R>>} [changes]
   */
  function interrupt(changes) {
    current.abort();
    current = new AbortController();
    stage.echoes.arm();
    update({ phase: "busy", ...freshTurn(), ...changes });
    return current.signal;
  }

  /** @param {Session<R>} session */
  function keep(session) {
    state.session = session;
    owner.keep?.(session);
  }

  /** @param {Session<R>} session */
  const offer = (session) => turnOf(session, state.guide?.only(session));

  /**
   * @param {string[]} cards Tapped early, and staying in the hand.
   * @param {Refusal} why
   */
  function leaveUnplayed(cards, why) {
    if (!cards.length) return;
    state.unplayed = { cards: [...new Set([...(state.unplayed?.cards ?? []), ...cards])], why };
    stage.reportUnplayed();
  }

  /** @param {string} code Why the cards that were tapped early will not be played. */
  function dropEarly(code) {
    const cards = state.early.map(({ card }) => card);
    Object.assign(state, nothingEarly());
    leaveUnplayed(cards, { code });
  }

  /** @param {Step} step @param {boolean} [silent] */
  function show({ event, scene }, silent) {
    // Cards tapped early must not go into another bout, nor answer an attack that was turned.
    const mine = "seat" in event && event.seat === scene.seat;
    const ends = endsBout(event) || passesOn(event.type) || (mine && event.type === "take");
    const ply = state.ply + Number(isMove(event));
    ahead?.note(event);
    Object.assign(state, { scene, ply }, ends && { selection: NOTHING });
    if (ends) dropEarly(endsBout(event) ? "bout_over" : "table_changed");
    pacer.note({ event, scene });
    if (state.session?.reply.asking && scene.table.length) state.following ??= "attack";
    stage.report(event, silent);
  }

  /**
   * Plays the cards tapped early, as far as one that is still meant.
   * @param {Session<R>} session
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>}
   */
  async function takeEarlyTaps(session, signal) {
    while (!signal.aborted) {
      const next = state.early.shift();
      if (next) {
        const { move, refusal } = interpretEarly(offer(session), next);
        if (!refusal) return move;
        leaveUnplayed([next.card], refusal);
      } else if (stage.echoes.left() > 0) {
        await sleep(stage.echoes.left(), signal);
      } else {
        break;
      }
    }
  }

  /**
   * Hands the turn to the player, unless something was waiting to be played for them.
   * @param {Session<R>} session
   * @param {AbortSignal} signal
   * @param {{watching?: boolean, failed?: boolean}} [why] Either way, nothing plays by itself.
   * @returns {Promise<void>}
   */
  async function settle(session, signal, { watching = false, failed = false } = {}) {
    if (ahead?.rest(session, signal, failed)) return;
    const { view } = session.reply;
    const invited = state.phase === "your-move";
    // While another person thinks, cards tapped early go on waiting for the player's turn.
    const theirs = Boolean(owner.waiting) && !view.outcome && !view.legal_moves.length;
    const early = !theirs && (await takeEarlyTaps(session, signal));
    if (signal.aborted) return;
    if (early) return play(early, state.selection.target);
    const automatic = !watching && !failed && !state.guide;
    if (automatic && owner.passDelay && view.legal_moves.join() === "done") {
      update({ message: () => t("room.passing") });
      return passSoon(owner.passDelay(session), signal);
    }
    if (automatic && passesUnasked(session)) {
      const event = eventOf(parseMove("done"), view.seat);
      return passSoon(pacer.until({ event, scene: state.scene }), signal);
    }

    const { legal_moves } = offer(session);
    const over = view.outcome !== null && !session.pause;
    const scene = { ...restingScene(session), passed: over ? [] : state.scene.passed };
    const { target } = state.selection;
    update({
      phase: over ? "over" : legal_moves.length ? "your-move" : "waiting",
      scene,
      ply: restingPly(session),
      message: theirs ? owner.waiting : null,
      selection: target && openAttacks(scene).includes(target) ? state.selection : NOTHING,
      ...(!theirs && nothingEarly()),
      ...(over && cleanSlate()),
    });
    if (watching) return;
    if (over) return owner.ended?.(session);
    if (!invited) stage.invite();
    if (automatic && owner.finishesBouts?.() && legal_moves.join() === "done") {
      await passSoon(hold(BEFORE_AUTO_DONE_MS), signal);
    }
  }

  /**
   * @param {number} ms
   * @param {AbortSignal} signal
   */
  async function passSoon(ms, signal) {
    await sleep(ms, signal);
    if (!signal.aborted) await play("done");
  }

  /**
   * @param {{session: Session<R>, steps: Step[]}} next
   * @param {AbortSignal} signal
   */
  async function present({ session, steps }, signal) {
    keep(session);
    state.ply = restingPly(session) - steps.filter(({ event }) => isMove(event)).length;
    await playSteps(steps, { show, untilLanded: stage.untilLanded, pacer }, signal);
    await settle(session, signal);
  }

  /**
   * Asks the other end about the game. A failure leaves the game as it was.
   * @param {Session<R>} session
   * @param {() => Promise<R | null>} request
   * @param {AbortSignal} signal
   */
  async function send(session, request, signal) {
    try {
      const reply = await request();
      if (signal.aborted || owner.catchUp?.()) return null;
      if (!reply) update({ phase: "waiting", ...nothingEarly() });
      return reply;
    } catch (error) {
      if (signal.aborted) return null;
      const unmoved = { ...session, pending: null, resigning: false };
      keep(unmoved);
      Object.assign(state, nothingEarly(), { scene: restingScene(unmoved) });
      await settle(unmoved, signal, { failed: true });
      owner.failed(error);
      return null;
    }
  }

  /**
   * @param {Session<R>} session
   * @param {NonNullable<Session["pause"]>} pause
   */
  function passGate(session, { scene, events }) {
    const signal = interrupt();
    const steps = stepsOf(scene, events, session.reply.view, Boolean(session.reply.hands));
    return present({ session: { ...session, pause: null }, steps }, signal);
  }

  /**
   * @param {string} text
   * @param {string | null} [target] An attack that the player has already chosen to answer next.
   * @returns {Promise<void>}
   */
  async function play(text, target = null) {
    const { session } = state;
    if (!session || owner.catchUp?.()) return;
    if (session.pause) return passGate(session, session.pause);
    if (ahead?.turn()) return ahead.play(text);

    const move = parseMove(text);
    const before = { ...restingScene(session), passed: state.scene.passed };
    const following = move.kind === "attack" || move.kind === "defend" ? move.kind : null;
    const selection = { ...NOTHING, target };
    const signal = interrupt({ scene: before, ply: restingPly(session), following, selection });
    const event = eventOf(move, before.seat);
    show({ event, scene: { ...after(before, event), to_move: null } });
    keep({ ...session, pending: text });
    const reply = await send(session, () => connection.move(session.reply, text, signal), signal);
    if (!reply) return;
    const next = advance(session, before, reply);
    const [own, ...steps] = next.steps;
    update({ scene: own.scene });
    await present({ ...next, steps }, signal);
  }

  /** @param {"undo" | "resign"} action */
  async function change(action) {
    const { session } = state;
    const request = connection[action];
    if (!session || !request || owner.catchUp?.()) return false;
    const resting = { scene: restingScene(session), ply: restingPly(session) };
    const signal = interrupt({ ...resting, ...cleanSlate() });
    keep({ ...session, pending: null, resigning: action === "resign" });
    const reply = await send(session, () => request(session.reply, signal), signal);
    if (reply) present(advance(session, sceneOf(session.reply.view), reply), signal);
    return reply !== null;
  }

  return {
    state,
    update,
    keep,
    play,
    undo: () => change("undo"),
    resign: () => change("resign"),

    /** Aborts as soon as the table moves on, so that a late answer changes nothing. */
    turnSignal: () => current.signal,

    /** What the player may do now, if it is their move or they may answer before it. */
    turn: () =>
      ahead?.turn() ?? (state.phase === "your-move" && state.session ? offer(state.session) : null),
    takeBack: () => ahead?.takeBack() ?? false,

    /**
     * Takes the game away, and shows a scene instead.
     * @param {Partial<State<R>>} changes
     */
    clear: (changes) => interrupt({ session: null, guide: null, ...cleanSlate(), ...changes }),

    /**
     * @param {R} reply The first of a game.
     * @param {{guide?: Guide | null} & Partial<Pick<Session, "bouts" | "stoodIn">>} [options]
     */
    begin(reply, { guide = null, bouts = [], stoodIn } = {}) {
      const { view, events, hands, game } = reply;
      // A game cut from a record has no deal to show, and starts with its events already played.
      const dealt = events[0]?.type === "deal";
      const scene = dealt ? undealt(view.seat, view.rules) : sceneOf(view, hands);
      const signal = interrupt({ session: null, guide, scene, ...cleanSlate() });
      const witness = { commitment: game?.commitment ?? null, cards: [] };
      const past = { witness, bouts, stoodIn };
      return present(advance(past, scene, reply, dealt ? events : []), signal);
    },

    /**
     * Carries on with a saved game, and sends again whatever was not answered.
     * @param {Session<R>} session
     * @param {{guide?: Guide | null, watching?: boolean}} [options] While another tab is playing,
     *   this one only watches: it sends and keeps nothing.
     */
    async resume(session, { guide = null, watching = false } = {}) {
      const resting = { scene: restingScene(session), ply: restingPly(session) };
      const signal = interrupt({ session, guide, ...resting, ...cleanSlate() });
      if (session.resigning && !watching) await change("resign");
      else if (session.pending && !watching) await play(session.pending);
      else await settle(session, signal, { watching });
    },

    /**
     * Shows what has happened in a room, where replies come unasked. The table then stays busy
     * until the next one, or `rest`.
     * @param {R} reply With no events, it is drawn as it stands.
     * @param {Pick<Session, "witness" | "bouts">} past
     * @param {number} atOnce So many of its events are shown with no wait. With Infinity, all are,
     *   and in silence.
     * @returns {Promise<boolean>} False if the table went on to something else meanwhile.
     */
    async receive(reply, past, atOnce) {
      const { view, events, asking } = reply;
      const last = events.length && events[0].type !== "deal" ? state.session : null;
      const start = events.length ? undealt(view.seat, view.rules) : sceneOf(view);
      const before = last ? { ...restingScene(last), passed: state.scene.passed } : start;
      const { session, steps } = advance(past, before, reply);
      // The player's move is on the table already, unless the clock or another tab was quicker.
      const own = last?.pending && last.pending === view.history[restingPly(last)] && steps.shift();
      const { message, selection } = state;
      const goesOn = last && (own || !last.pending);
      const drop = () => dropEarly("table_changed");
      if (!goesOn && ahead) ahead.restart(events.length ? null : asking, drop);
      else if (!goesOn) drop();
      // Another's pass must not take the choice out of the player's hands, even for a moment.
      const passes = events.every(({ type }) => type === "done");
      const undisturbed = last && asking && passes && ahead?.turn();
      const signal = interrupt({
        ...(undisturbed && { phase: state.phase }),
        scene: own ? own.scene : before,
        ply: view.history.length - steps.filter(({ event }) => isMove(event)).length,
        ...(goesOn && { selection: { ...NOTHING, target: selection.target } }),
        ...(own && { message }),
      });
      keep(session);
      const silent = atOnce === Infinity;
      const shown = { ...stage, pacer, show: (/** @type {Step} */ step) => show(step, silent) };
      await playSteps(steps, shown, signal, undisturbed ? Infinity : own ? atOnce - 1 : atOnce);
      return !signal.aborted;
    },

    rest: () => void (state.session && settle(state.session, current.signal)),

    /** Goes straight to where playback would have ended. */
    skip() {
      if (state.session) settle(state.session, interrupt(nothingEarly()));
    },

    stop: () => current.abort(),
  };
}

/**
 * @template {Update} R
 * @typedef {ReturnType<typeof createFlow<R>>} Flow
 */
