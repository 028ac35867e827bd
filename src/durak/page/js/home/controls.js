/** The buttons and keys around the main table. */

import { byId } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { setSettings } from "../store/settings.js";
import { isKeyFor, isShowing, pressing, runShortcut } from "../table/keyboard.js";
import { announce } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { newGame } from "./dealing.js";
import { currentGame, leavePractice } from "./game.js";
import { hint } from "./hint.js";
import { mainTable } from "./main-table.js";
import { answerOffer } from "./offer.js";

async function undo() {
  if (await mainTable().undo()) announce(t("coach.undone"));
}

/**
 * By the id of each button in index.html.
 * @type {Record<string, () => unknown>}
 */
const BUTTONS = {
  play: newGame,
  again: newGame,
  hint,
  undo,
  leave: leavePractice,
  menu: () => go("menu"),
  help: () => go("help"),
  score: () => go("options"),
  "next-game": () => go("options"),
  friends: () => go("friends"),
  "today-daily": () => go("daily"),
  "today-puzzles": () => go("puzzles"),
  "today-practice": () => go("practice"),
  offer: () => go("tutorial"),
  "offer-yes": () => answerOffer(true),
  "offer-no": () => answerOffer(false),
  review: () => go("review", currentGame()?.id),
  replay: () => go("replay", currentGame()?.id),
  "other-language": () => setSettings({ language: language() === "en" ? "ru" : "en" }),
};

/** The table hands the focus on from a button that had it, so P gives it to Play first. */
function pressPlay() {
  const play = ["play", "again"].map(byId).find(isShowing);
  play?.focus();
  play?.click();
}

export function wireControls() {
  for (const [id, action] of Object.entries(BUTTONS)) {
    byId(id).addEventListener("click", () => byId(id).hasAttribute("aria-disabled") || action());
  }
  const shortcuts = {
    p: pressPlay,
    h: pressing(byId("hint")),
    u: pressing(byId("undo")),
    l: () => go("log"),
    m: pressing(byId("menu")),
  };
  addEventListener("keydown", (event) => {
    if (isKeyFor(event, document.body)) runShortcut(event, shortcuts);
  });
}
