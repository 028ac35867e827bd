/** The game that lies on the main table at home: taking it up, keeping it and counting its result. */

import { loadBoard } from "../board/board.js";
import { undealt } from "../board/scene.js";
import { gameConnection } from "../connection/tables.js";
import { byId } from "../dom.js";
import { loadStrings } from "../i18n/i18n.js";
import { seatNames } from "../i18n/words.js";
import { onDemand } from "../loader.js";
import { ApiError } from "../problem.js";
import { finishGame, outcomeOf } from "../store/games.js";
import { setSettings, setting } from "../store/settings.js";
import { sound } from "../table/sound.js";
import { toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { mainTable, placeTable } from "./main-table.js";
import { nextLevel } from "./opponent.js";
import { changedElsewhere, forget, load, store } from "./saved.js";

/** @import { Reply } from "../connection/types.js" */
/** @import { Game } from "./saved.js" */

/** @param {Reply} reply */
export const passesFor = ({ view }) => setting("auto_done") || view.hand_sizes.length > 2;

export const connection = gameConnection(passesFor);

/** @param {{forced: (move: string) => void}} listeners */
export function openTable({ forced }) {
  const owner = {
    keep,
    catchUp,
    ended,
    failed,
    forced,
    finishesBouts: () => setting("auto_done"),
  };
  const level = () => mainTable().state.session?.reply.game.level ?? nextLevel();
  placeTable(connection, owner, {
    names: () => seatNames(mainTable().state.scene, level()),
    faces() {
      const { hands, seat: own } = mainTable().state.scene;
      return hands.map((_, seat) => (seat === own ? null : level()));
    },
    heirs: ["play", "again"].map(byId),
  });
}

/** @param {Game} session */
function keep(session) {
  const { daily, scored } = session.reply.game;
  const slot = daily ? "daily" : scored ? "scored" : "practice";
  store({ [mainTable().state.guide ? "tutorial" : slot]: session });
}

/**
 * A result counts once it is shown, so that no score gives it away. Closing the page dodges
 * nothing, since the saved game holds its outcome until then.
 * @param {Game} session
 */
export function count({ reply, stoodIn = [] }) {
  const standIn = stoodIn.length ? { stood_in: stoodIn.length, stood_in_plies: stoodIn } : {};
  if (!mainTable().state.guide) finishGame(reply, standIn);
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
export async function loadWordsFor(error) {
  if (/^bot_|^no_bot/.test(codeOf(error))) await loadStrings("bot").catch(() => {});
}

/** @param {unknown} error */
async function failed(error) {
  if (["game_gone", "bot_gone"].includes(codeOf(error))) {
    forget(mainTable().state.session?.reply.game.id ?? "");
    await resume();
  }
  await loadWordsFor(error);
  if (mainTable().state.phase === "idle") showStart(error);
  else toast(problemText(error));
}

/** @param {unknown} [error] Why there is no game. */
export function showStart(error) {
  mainTable().clear({
    phase: "idle",
    scene: undealt(0),
    message: error ? () => problemText(error) : null,
  });
}

/** The game on the table, unless that is the tutorial. */
export const currentGame = () =>
  mainTable().state.guide ? null : (mainTable().state.session?.reply.game ?? null);

/** Whether there is a game whose end has not been shown. */
export const inProgress = () =>
  mainTable().state.session !== null && mainTable().state.phase !== "over";

/** Whether there is a game that the player can still change. */
export const canGiveUp = () => inProgress() && !mainTable().state.session?.reply.view.outcome;

export const giveUp = () => mainTable().resign();

export async function loadGuide() {
  const [{ guide }] = await Promise.all([
    onDemand(() => import("./lessons.js")),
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
    const signal = mainTable().turnSignal();
    try {
      [guide] = await Promise.all([slot === "tutorial" ? loadGuide() : null, loadBoard(rules)]);
    } catch (error) {
      return signal.aborted ? undefined : showStart(error);
    }
    if (signal.aborted) return;
  }
  await mainTable().resume(session, { guide, watching });
}

/** Follows another tab that has moved the game on. Returns whether one had. */
export function catchUp() {
  if (!changedElsewhere()) return false;
  // An ending stays in view until there is a new game to show instead.
  if (mainTable().state.phase === "over" && !load()) return false;
  resume({ watching: true });
  return true;
}

export function leavePractice() {
  const { guide } = mainTable().state;
  store(guide ? { tutorial: null } : { practice: null });
  if (guide) endInvitation();
  return resume();
}
