/** The course of a game: starting it, sending moves, showing replies and resuming. */

import { sceneOf, undealt } from "../board/scene.js";
import { parseMove } from "../cards.js";
import { ApiError, post } from "../connection/http.js";
import { t } from "../i18n/i18n.js";
import { errorText, resultOf, spoken } from "../i18n/words.js";
import { allResults, finishGame } from "../store/games.js";
import { setting } from "../store/settings.js";
import { announce, toast } from "../ui/dialog.js";
import { sleep } from "../ui/dom.js";
import { guardLeft, guardTaps, hold } from "./pace.js";
import { eventOf, playEvents, show, sound } from "./playback.js";
import { prompt } from "./render.js";
import { advance, changedElsewhere, load, store } from "./saved.js";
import { freshTurn, offered, state, update } from "./state.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Reply } from "../connection/types.js" */
/** @import { Session } from "./saved.js" */
/** @import { Guide } from "./state.js" */

const BEFORE_AUTO_DONE_MS = 900;

let current = new AbortController();

/** Aborts as soon as the table moves on, so that a late answer changes nothing. */
export const turnSignal = () => current.signal;

/**
 * Abandons whatever the table was waiting for or showing.
 * @param {Partial<typeof state>} [changes]
 */
function interrupt(changes) {
  current.abort();
  current = new AbortController();
  guardTaps();
  update({ phase: "busy", ...freshTurn(), ...changes });
  return current.signal;
}

/** @returns {Partial<typeof state>} */
const nothingQueued = () => ({ following: null, queue: [] });

/**
 * @param {Session} session
 * @param {Session | null} [saved] Null clears the session's slot on the device.
 */
export function keep(session, saved = session) {
  state.session = session;
  if (!state.guide) store({ [session.reply.game.scored ? "scored" : "practice"]: saved });
}

/** @param {Session} session */
function restingScene({ reply, pause }) {
  return pause?.scene ?? sceneOf(reply.view, reply.ending?.hands);
}

/**
 * Hands the turn to the player, unless something was waiting to be played for them.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {boolean} [watching] Whether the game is being played in another tab.
 * @returns {Promise<void>}
 */
async function settle(session, signal, watching = false) {
  const { view } = session.reply;
  const legal = session.pause ? ["done"] : view.legal_moves;
  while (!signal.aborted) {
    const next = state.queue.shift();
    if (next) {
      const meant = legal.filter((move) => next.moves.includes(move));
      if (meant.length === 1) return playMove(meant[0]);
    } else if (guardLeft() > 0) {
      await sleep(guardLeft(), signal);
    } else {
      break;
    }
  }
  if (signal.aborted) return;

  const over = view.outcome !== null && !session.pause;
  const scene = restingScene(session);
  update({ phase: over ? "over" : "your-move", scene, message: null, ...nothingQueued() });
  if (watching) return;
  if (over) return conclude(session);
  if (state.guide?.onTurn) state.guide.onTurn(view, { paused: session.pause !== null });
  else announce(spoken(prompt({ withLead: false })));
  if (setting("auto_done") && !state.guide && legal.join() === "done") {
    await sleep(hold(BEFORE_AUTO_DONE_MS), signal);
    if (!signal.aborted) await playMove("done");
  }
}

/** @param {Session} session */
function conclude(session) {
  keep(session, null);
  sound(resultOf(session.reply.view));
  state.guide?.onEnd?.(session.reply);
}

/**
 * @param {Reply} reply
 * @param {Scene} before Where its events start.
 * @param {AbortSignal} signal
 * @param {{skip?: number, events?: Reply["events"]}} [options] `skip` events are shown already.
 */
async function accept(reply, before, signal, { skip = 0, events = reply.events } = {}) {
  const { session, shown } = advance(state.session, before, reply, events);
  // Counted before it is shown, so that closing the page cannot dodge a result.
  if (!state.guide) finishGame(reply);
  keep(session);
  await state.guide?.onReply?.(reply);
  await playEvents(shown.slice(skip), signal);
  await settle(session, signal);
}

/**
 * Asks the server about the game in progress. A failure is explained and leaves it as it was.
 * @param {string} route
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {string} [move]
 * @returns {Promise<Reply | null>}
 */
async function send(route, session, signal, move) {
  try {
    const reply = await post(route, { token: session.reply.token, move }, { signal });
    return signal.aborted || catchUp() ? null : reply;
  } catch (error) {
    if (signal.aborted) return null;
    const gone = error instanceof ApiError && error.code === "game_gone";
    const unmoved = { ...session, pending: null };
    keep(unmoved, gone ? null : unmoved);
    if (gone) leaveGuide();
    else Object.assign(state, nothingQueued());
    await (gone ? resume() : settle(unmoved, signal));
    const message = errorText(error);
    if (gone) update({ message });
    else toast(message);
    return null;
  }
}

/** @param {string} text */
export async function playMove(text) {
  const { session, guide } = state;
  if (!session || catchUp()) return;
  if (session.pause) {
    const signal = interrupt();
    const resumed = { ...session, pause: null };
    keep(resumed);
    await playEvents(session.pause.events, signal);
    return settle(resumed, signal);
  }

  const move = parseMove(text);
  const { view } = session.reply;
  const before = sceneOf(view);
  const following = move.kind === "defend" ? "defend" : "attack";
  const signal = interrupt({ scene: before, following });
  show(eventOf(move, view.seat));
  keep({ ...session, pending: text });
  guide?.onMove?.(text, view);
  const reply = await send("api/moves", session, signal, text);
  if (reply) await accept(reply, before, signal, { skip: 1 });
}

/** @param {"take" | "done"} move */
export function press(move) {
  if (offered().some(({ text }) => text === move)) playMove(move);
}

/** @param {"api/resign" | "api/take-back"} route */
export async function amend(route) {
  const { session } = state;
  if (!session || catchUp()) return;
  const signal = interrupt(nothingQueued());
  const reply = await send(route, session, signal);
  if (!reply) return;
  if (!reply.view.outcome) announce(t("coach.takenBack"));
  await accept(reply, sceneOf(session.reply.view), signal);
}

/**
 * @param {Reply} reply The first of a game.
 * @param {Guide | null} guide
 */
export function begin(reply, guide) {
  if (state.guide !== guide) leaveGuide();
  // A game cut from a record has no deal to show, and starts with its events already played.
  const dealt = reply.events[0]?.type === "deal";
  const scene = dealt ? undealt(reply.view.seat) : sceneOf(reply.view);
  const signal = interrupt({ session: null, guide, scene, ...nothingQueued() });
  return accept(reply, scene, signal, { events: dealt ? reply.events : [] });
}

function nextLeader() {
  if (!setting("escaped_leads")) return undefined;
  const last = allResults().find((result) => result.scored);
  return last && { escaped: 0, fool: 1, drawn: undefined }[last.outcome];
}

/** Deals a scored game, or goes back to the one that a practice game interrupted. */
export async function newGame() {
  leaveGuide();
  store({ practice: null });
  if (load()) return resume();
  const signal = interrupt({ session: null, scene: undealt(0), ...nothingQueued() });
  const rules = { transfer: setting("transfer"), first_bout_five: setting("first_bout_five") };
  const request = { level: setting("level"), rules, leader: nextLeader() };
  const reply = await post("api/games", request, { signal }).catch((error) => {
    if (!signal.aborted) update({ phase: "idle", message: errorText(error) });
  });
  if (reply && !signal.aborted && !catchUp()) await begin(reply, null);
}

export function leaveGuide() {
  const { guide } = state;
  state.guide = null;
  guide?.onLeave?.();
}

/**
 * Puts the saved game on the table, or the start screen if there is none.
 * @param {{watching?: boolean}} [options] A tab that only watches sends and saves nothing.
 */
export async function resume({ watching = false } = {}) {
  const session = load();
  if (!session) {
    interrupt({ phase: "idle", session, scene: undealt(0), ...nothingQueued() });
    return;
  }
  const signal = interrupt({ session, scene: restingScene(session), ...nothingQueued() });
  if (!watching) finishGame(session.reply);
  if (session.pending && !watching) await playMove(session.pending);
  else await settle(session, signal, watching);
}

/** Follows another tab that has moved the game on. Returns whether one had. */
export function catchUp() {
  if (state.guide || !changedElsewhere()) return false;
  // An ending stays in view until there is a new game to show instead.
  if (state.phase === "over" && !load()) return false;
  resume({ watching: true });
  return true;
}
