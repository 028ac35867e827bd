/** The table for the next deal: against whom, how many players, and which game. */

import { button, el } from "../../dom.js";
import { newGame } from "../../home/dealing.js";
import { inProgress } from "../../home/game.js";
import { watchTable } from "../../home/main-table.js";
import { servedBot } from "../../home/opponent.js";
import { canRedeal, redeal, untouchedGame } from "../../home/redeal.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { loadCss } from "../../loader.js";
import { setSettings, setting } from "../../store/settings.js";
import { tableChooser } from "./chooser.js";
import { opponentChooser } from "./opponents.js";

/**
 * Play, or when the choices will apply.
 * @param {import("../../ui/router.js").Screen} screen
 */
function nextDeal(screen) {
  const note = el("p", { class: "muted", role: "status" });
  const play = button(t("action.play"), deal, "primary");

  function deal() {
    screen.close();
    if (inProgress()) redeal();
    else newGame();
  }

  function draw() {
    const when = canRedeal() ? "redeal" : untouchedGame() ? "untouched" : "nextDeal";
    const words = t(`options.${when}`);
    if (note.textContent !== words) note.textContent = words;
    note.hidden = !inProgress();
    play.hidden = inProgress() && !canRedeal();
  }
  watchTable(draw, screen.signal);
  return { element: el("div", { class: "next-deal" }, play, note), draw };
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([
    loadStrings("menu"),
    loadCss("menu"),
    loadCss("opponents"),
    servedBot && loadStrings("bot"),
  ]);
  screen.setTitle(t("menu.options"));

  /** @param {Record<string, unknown>} changes */
  function change(changes) {
    setSettings(changes);
    draw();
  }

  function draw() {
    for (const part of [table, opponents, next]) part.draw();
  }

  const table = tableChooser(screen, setting, change);
  const opponents = await opponentChooser(screen.signal, draw);
  const next = nextDeal(screen);
  screen.body.append(
    el(
      "div",
      { class: "stack options" },
      opponents.element,
      table.players,
      table.game,
      table.more,
      next.element,
    ),
  );
  draw();
}
