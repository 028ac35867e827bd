/** The page's one main table: which game lies on it, and keeping that game and its result. */

import { loadBoard } from "../board/board.js";
import { sceneOf, undealt } from "../board/scene.js";
import { ApiError } from "../connection/http.js";
import { gameConnection } from "../connection/tables.js";
import { loadStrings } from "../i18n/i18n.js";
import { computerName } from "../i18n/words.js";
import { allResults, finishGame, outcomeOf } from "../store/games.js";
import { nextRules, setSettings, setting } from "../store/settings.js";
import { lastFool } from "../store/tables.js";
import { advance } from "../table/session.js";
import { sound } from "../table/sound.js";
import { createTable } from "../table/table.js";
import { toast } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { problemText } from "../ui/failure.js";
import { levelToAskFor } from "./opponent.js";
import { changedElsewhere, forget, load, store } from "./saved.js";

/** @import { NewGame, Reply } from "../connection/types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Game } from "./saved.js" */

/** @param {Reply} reply */
export const passesFor = ({ view }) => setting("auto_done") || view.hand_sizes.length > 2;

export const connection = gameConnection(passesFor);

/** @type {Table<Reply>} */
let table;

/** @type {Set<() => void>} */
const watchers = new Set();

export const mainTable = () => table;

/**
 * @param {() => void} watcher Called whenever the table has been drawn.
 * @param {AbortSignal} [signal]
 */
export function watchTable(watcher, signal) {
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/**
 * Makes the main table. The page does so once: for the computer, or for a room.
 * @template {import("../table/session.js").Update} R
 * @param {import("../table/types.js").Connection<R>} otherEnd
 * @param {import("../table/types.js").Host<R>} host
 * @param {{names?: () => string[] | null, heirs: HTMLElement[]}} options
 */
export function placeTable(otherEnd, host, options) {
  function drawn() {
    for (const watcher of watchers) watcher();
  }
  const placed = createTable(
    byId("game"),
    otherEnd,
    { ...host, drawn },
    { ...options, main: true },
  );
  placed.felt.append(byId("ending"));
  table = /** @type {any} */ (placed);
  return placed;
}

/** @param {{forced: (move: string) => void}} listeners */
export function openTable({ forced }) {
  const host = {
    keep,
    catchUp,
    ended,
    failed,
    forced,
    finishesBouts: () => setting("auto_done"),
  };
  placeTable(connection, host, { heirs: ["play", "again"].map(byId) });
}

/** @param {Game} session */
function keep(session) {
  const slot = session.reply.game.scored ? "scored" : "practice";
  store({ [table.state.guide ? "tutorial" : slot]: session });
}

/**
 * A result counts once it is shown, so that no score gives it away. Closing the page dodges
 * nothing, since the saved game holds its outcome until then.
 * @param {Game} session
 */
function count({ reply, stoodIn = [] }) {
  const standIn = stoodIn.length ? { stood_in: stoodIn.length, stood_in_plies: stoodIn } : {};
  if (!table.state.guide) finishGame(reply, standIn);
  forget(reply.game.id);
}

/** @param {Game} session */
function ended(session) {
  count(session);
  sound(outcomeOf(session.reply.view));
  endInvitation();
}

function endInvitation() {
  if (!setting("tutorial_offered")) setSettings({ tutorial_offered: true });
}

/** @param {unknown} error */
const codeOf = (error) => (error instanceof ApiError ? error.code : "");

/** Without them, the server's English is shown. @param {unknown} error */
async function loadWordsFor(error) {
  if (/^bot_|^no_bot/.test(codeOf(error))) await loadStrings("bot").catch(() => {});
}

/** @param {unknown} error */
async function failed(error) {
  if (["game_gone", "bot_gone"].includes(codeOf(error))) {
    forget(table.state.session?.reply.game.id ?? "");
    await resume();
  }
  await loadWordsFor(error);
  if (table.state.phase === "idle") showStart(error);
  else toast(problemText(error));
}

/** @param {unknown} [error] Why there is no game. */
function showStart(error) {
  table.clear({
    phase: "idle",
    scene: undealt(0),
    message: error ? () => problemText(error) : null,
  });
}

/** The game on the table, unless that is the tutorial. */
export const currentGame = () =>
  table.state.guide ? null : (table.state.session?.reply.game ?? null);

/** Whether there is a game whose end has not been shown. */
export const inProgress = () => table.state.session !== null && table.state.phase !== "over";

/** Whether there is a game that the player can still change. */
export const canGiveUp = () => inProgress() && !table.state.session?.reply.view.outcome;

export const giveUp = () => table.resign();

async function loadGuide() {
  const [{ guide }] = await Promise.all([
    import("../screens/tutorial/lessons.js"),
    loadStrings("tutorial"),
  ]);
  return guide;
}

/**
 * Puts the saved game on the table, or the start screen if there is none.
 * @param {{watching?: boolean}} [options] A tab that only watches sends and saves nothing.
 */
export async function resume({ watching = false } = {}) {
  const saved = load();
  if (!saved) return showStart();
  const { slot, session } = saved;
  const { rules, hand_sizes } = session.reply.view;
  let guide = null;
  if (slot === "tutorial" || hand_sizes.length > 2) {
    const signal = table.turnSignal();
    try {
      [guide] = await Promise.all([slot === "tutorial" ? loadGuide() : null, loadBoard(rules)]);
    } catch (error) {
      return signal.aborted ? undefined : showStart(error);
    }
    if (signal.aborted) return;
  }
  await table.resume(session, { guide, watching });
}

/** Follows another tab that has moved the game on. Returns whether one had. */
export function catchUp() {
  if (!changedElsewhere()) return false;
  // An ending stays in view until there is a new game to show instead.
  if (table.state.phase === "over" && !load()) return false;
  resume({ watching: true });
  return true;
}

/** @param {{seats?: number}} rules @param {number} seat The player's. */
const recordNames = ({ seats = 2 }, seat) =>
  seats > 2
    ? Array.from({ length: seats }, (_, other) => (other === seat ? "Player" : computerName(other)))
    : undefined;

/** Deals a scored game, or goes back to one that is waiting. */
export async function newGame() {
  const { session, phase } = table.state;
  // A tab that only watched the end has not counted it.
  if (session && phase === "over") count(session);
  if (session) store({ tutorial: null, practice: null });
  if (load()) return resume();
  const rules = nextRules();
  const request = /** @type {NewGame} */ ({
    level: levelToAskFor(),
    rules,
    last_fool: setting("escaped_leads") ? lastFool(allResults(), rules) : undefined,
    names: recordNames(rules, 0),
  });
  // The request leaves first, so that the table is drawn while it travels.
  const dealing = new AbortController();
  const dealt = connection.deal(request, dealing.signal);
  const signal = table.clear({ scene: undealt(0, rules) });
  signal.addEventListener("abort", () => dealing.abort());
  try {
    const [reply] = await Promise.all([dealt, loadBoard(rules)]);
    await loadBoard(reply.view.rules);
    if (!signal.aborted && !catchUp()) table.begin(reply);
  } catch (error) {
    await loadWordsFor(error);
    if (!signal.aborted) showStart(error);
  }
}

/**
 * Resolves once the game is on the table; a scored game in progress waits beneath it.
 * @param {NewGame} request
 * @param {{tutorial?: boolean, bouts?: number[], stoodIn?: number[], signal?: AbortSignal}} [options]
 *   `bouts` and `stoodIn` are as in a session, for the moves that have been made already.
 */
export async function startPractice(request, { tutorial = false, bouts, stoodIn, signal } = {}) {
  const names = recordNames(request.rules ?? {}, request.seat ?? 0);
  const [reply, guide] = await Promise.all([
    connection.deal({ names, ...request }, signal),
    tutorial ? loadGuide() : null,
  ]);
  await loadBoard(reply.view.rules);
  signal?.throwIfAborted();
  store({ tutorial: null });
  table.begin(reply, { guide, bouts, stoodIn });
}

/**
 * Saves a practice game for the page at home to find, since a room has this page's table.
 * @param {NewGame} request
 * @param {{bouts: number[], stoodIn?: number[], move?: string, signal: AbortSignal}} options
 */
export async function savePractice(request, { bouts, stoodIn, move, signal }) {
  const names = recordNames(request.rules ?? {}, request.seat ?? 0);
  const reply = await connection.deal({ names, ...request }, signal);
  const witness = { commitment: reply.game.commitment, cards: [] };
  const { session } = advance({ witness, bouts, stoodIn }, sceneOf(reply.view), reply, []);
  store({ tutorial: null, practice: { ...session, pending: move ?? null } });
}

export function leavePractice() {
  const { guide } = table.state;
  store(guide ? { tutorial: null } : { practice: null });
  if (guide) endInvitation();
  return resume();
}
