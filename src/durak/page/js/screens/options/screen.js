/** The table for the next deal: how many players, which game, which level, and the score there. */

import { perform } from "../../connection/requests.js";
import { button, el, setChildren, sleep } from "../../dom.js";
import { newGame } from "../../home/dealing.js";
import { inProgress } from "../../home/game.js";
import { watchTable } from "../../home/main-table.js";
import { chooseLevel, nextLevel, servedBot } from "../../home/opponent.js";
import { canRedeal, redeal, untouchedGame } from "../../home/redeal.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { loadCss } from "../../loader.js";
import { LEVELS, SEARCHING_LEVELS, setSettings, setting } from "../../store/settings.js";
import { segmented } from "../../ui/fields.js";
import { tableChooser } from "./chooser.js";
import { scorePart } from "./score.js";

const POLL_MS = 1500;

/**
 * Says what the chosen level is like, and whether it is still getting ready.
 * @param {AbortSignal} signal
 */
function levelNote(signal) {
  const element = el("p", { class: "muted choice-note", role: "status" });
  let ready = true;
  let watching = false;

  async function watchEngine() {
    watching = true;
    do {
      const before = ready;
      ({ ready } = await perform("engine", null, { signal, quiet: true }));
      if (ready !== before) draw();
      if (!ready) await sleep(POLL_MS, signal);
    } while (!ready);
  }

  function draw() {
    const level = nextLevel();
    const searching = SEARCHING_LEVELS.includes(level);
    // It ends by being aborted when the screen closes; any other failure is met again by Play.
    if (searching && !watching) watchEngine().catch(() => {});
    const warming = t("options.warming", { level: levelName(level) });
    const about = t(`options.${level === servedBot ? "bot" : level}`);
    setChildren(element, about, searching && !ready && el("b", {}, ` ${warming}`));
  }
  return { element, draw };
}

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
  await Promise.all([loadStrings("menu"), loadCss("menu"), servedBot && loadStrings("bot")]);
  screen.setTitle(t("menu.options"));

  /** @param {Record<string, unknown>} changes */
  function change(changes) {
    setSettings(changes);
    draw();
  }

  function draw() {
    for (const part of [table, aboutLevel, next, score]) part.draw();
  }

  const table = tableChooser(screen, setting, change);
  const levels = segmented(
    t("setting.level"),
    [...LEVELS, ...(servedBot ? [servedBot] : [])].map((level) => [level, levelName(level)]),
    nextLevel(),
    (level) => {
      chooseLevel(level);
      draw();
    },
  );
  const aboutLevel = levelNote(screen.signal);
  const score = scorePart();
  const next = nextDeal(screen);
  screen.body.append(
    el(
      "div",
      { class: "stack options" },
      table.players,
      table.game,
      el("div", {}, levels, aboutLevel.element),
      table.more,
      next.element,
      score.element,
    ),
  );
  draw();
}
