/** The bar above the main table: the game's name, its score and the tools. */

import { byId, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { levelName, tableName } from "../i18n/names.js";
import { epauletteCount } from "../i18n/words.js";
import { OUTCOMES } from "../store/results.js";
import { getScore } from "../store/score.js";
import { nextRules, setting } from "../store/settings.js";
import { setUsable } from "../table/surface.js";
import { canGiveUp, currentGame, inProgress, passesFor } from "./game.js";
import { mainTable, nameGame } from "./main-table.js";
import { nextLevel } from "./opponent.js";

/** It always gives the number of players, which is how a newcomer learns that it can change. */
export function nextGameName() {
  const rules = nextRules();
  const two = setting("seats") === 2 && t("kind.seats", { count: 2 });
  return [levelName(nextLevel()), two, tableName(rules)].filter(Boolean).join(" · ");
}

let scoreDrawnFor = "";

/**
 * The score is that of the game on the table, ended or not, and otherwise that of the next.
 * @param {{recount?: boolean}} [options] Counting reads every result, so it is done sparingly.
 */
export function drawScore({ recount = false } = {}) {
  const { session, guide } = mainTable().state;
  const game = session?.reply.game;
  const level = game?.level ?? nextLevel();
  const rules = session?.reply.view.rules ?? nextRules();
  const kind = game && (game.scored ? game.assisted && "assisted" : "practice");
  const words = [levelName(level), tableName(rules), kind && t(`score.${kind}`)];
  const heading = words.filter(Boolean).join(" · ");
  byId("score").hidden = guide !== null;
  byId("guide-title").hidden = guide === null;
  byId("guide-title").textContent = guide && t("tutorial.title");

  const key = `${heading} ${language()}`;
  if (key === scoreDrawnFor && !recount) return;
  scoreDrawnFor = key;
  nameGame(heading);
  if (kind === "practice") return setChildren(byId("figures"), t("score.none"));
  const score = getScore(level, rules);
  const tally = kind ? score.assisted : score;
  const figures = OUTCOMES.map((outcome) => {
    const figure = el("b", { "data-score": outcome }, tally[outcome]);
    const worn = outcome === "fool" && epauletteCount(tally.worn);
    return el("span", {}, `${t(`result.${outcome}`)} `, figure, worn, " ");
  });
  setChildren(byId("figures"), ...figures);
}

/** @param {import("../connection/types.js").Reply} reply */
const canUndo = (reply) =>
  passesFor(reply) ? reply.game.can_undo : reply.view.movers.includes(reply.view.seat);

export function drawTools() {
  const { session, guide, phase } = mainTable().state;
  const coached = inProgress() && !guide;
  const turn = phase === "your-move" && canGiveUp() ? session : null;
  byId("hint").hidden = byId("undo").hidden = !coached;
  byId("leave").hidden = !guide && !(coached && !currentGame()?.scored);
  byId("leave-label").textContent = t(guide ? "tutorial.skip" : "action.leave");
  byId("leave").classList.toggle("worded", guide !== null);
  byId("leave").classList.toggle("crowded", guide === null);
  byId("help").classList.toggle("crowded", coached || guide !== null);
  setUsable(byId("hint"), turn !== null && !turn.pause);
  setUsable(byId("undo"), turn !== null && canUndo(turn.reply));
}
