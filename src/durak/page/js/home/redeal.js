/** Changing the table before the first move, which costs nothing. */

import { nextRules } from "../store/settings.js";
import { kindOf } from "../store/tables.js";
import { newGame } from "./dealing.js";
import { canGiveUp, catchUp } from "./game.js";
import { mainTable } from "./main-table.js";
import { nextLevel } from "./opponent.js";
import { forget } from "./saved.js";

/** The scored game on the table, if the player has made no move in it. The page's passes are none.
 * The deal of the day is never dealt again. */
export function untouchedGame() {
  const { session } = mainTable().state;
  if (!session || session.pending || session.resigning || !canGiveUp()) return null;
  const { game, view } = session.reply;
  const moved = view.history.some((move, ply) => view.movers[ply] === view.seat && move !== "done");
  return game.scored && !game.daily && !game.can_undo && !moved ? session.reply : null;
}

/** @param {string} level @param {object} rules */
function describe(level, rules) {
  const inPlay = Object.entries({ ...rules, ...kindOf(rules) }).filter(([, value]) => value);
  return `${level} ${inPlay.sort()}`;
}

/** Whether there is such a game, and another table has been chosen since it was dealt. */
export function canRedeal() {
  const reply = untouchedGame();
  if (!reply) return false;
  return describe(reply.game.level, reply.view.rules) !== describe(nextLevel(), nextRules());
}

/** Drops that game uncounted, and deals at the table that is chosen. */
export function redeal() {
  if (catchUp() || !canRedeal()) return;
  forget(untouchedGame()?.game.id ?? "");
  return newGame();
}
