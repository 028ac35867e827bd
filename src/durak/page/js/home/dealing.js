/** Beginning a game at home: a scored one, a practice game or the tutorial. */

import { loadBoard } from "../board/board.js";
import { sceneOf, undealt } from "../board/scene.js";
import { computerName } from "../i18n/words.js";
import { allResults } from "../store/results.js";
import { nextRules, setting } from "../store/settings.js";
import { lastFool } from "../store/tables.js";
import { advance } from "../table/session.js";
import { catchUp, connection, count, loadGuide, loadWordsFor, resume, showStart } from "./game.js";
import { mainTable } from "./main-table.js";
import { levelToAskFor } from "./opponent.js";
import { load, store } from "./saved.js";
import { upgradesBeforeDeal } from "./upgrade.js";

/** @import { NewGame } from "../connection/types.js" */

/** @param {{seats?: number}} rules @param {number} seat The player's. */
const recordNames = ({ seats = 2 }, seat) =>
  seats > 2
    ? Array.from({ length: seats }, (_, other) => (other === seat ? "Player" : computerName(other)))
    : undefined;

/** Deals a scored game, or goes back to one that is waiting. */
export async function newGame() {
  const table = mainTable();
  const { session, phase } = table.state;
  // A tab that only watched the end has not counted it.
  if (session && phase === "over") count(session);
  if (session) store({ tutorial: null, practice: null });
  if (load()) return resume();
  const rules = nextRules();
  if (upgradesBeforeDeal()) return void table.clear({ scene: undealt(0, rules) });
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
  mainTable().begin(reply, { guide, bouts, stoodIn });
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
