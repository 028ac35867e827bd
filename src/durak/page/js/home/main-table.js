/** The page's one main table, which a game at home or a room is played on. */

import { byId } from "../dom.js";
import { createTable } from "../table/table.js";

/** @import { Reply } from "../connection/types.js" */
/** @import { Table } from "../table/table.js" */

/** @type {Table<Reply>} */
let table;

/** @type {Set<() => void>} */
const watchers = new Set();

export const mainTable = () => table;

/** A game's name of more letters than this is set smaller on a phone, and may take two lines. */
const LONG_NAME = 20;

/** @param {string} name What the bar calls the game on the table. */
export function nameGame(name) {
  byId("game-name").textContent = name;
  byId("game-name").classList.toggle("long", name.length > LONG_NAME);
}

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
 * @param {import("../table/types.js").Owner<R>} owner
 * @param {Parameters<typeof createTable>[3]} options
 */
export function placeTable(otherEnd, owner, options) {
  function drawn() {
    for (const watcher of watchers) watcher();
  }
  const placed = createTable(
    byId("game"),
    otherEnd,
    { ...owner, drawn },
    { ...options, main: true },
  );
  placed.felt.append(byId("stage"));
  table = /** @type {any} */ (placed);
  return placed;
}
