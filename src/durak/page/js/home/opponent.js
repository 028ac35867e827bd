/** Who the next game is against: a level, or the bot that the server was started with. */

import { setSettings, setting } from "../store/settings.js";

/** Its `module:Class`, which is also the level of its games. */
export const servedBot = document.documentElement.dataset.bot ?? null;

/** Kept for this tab alone, so that each start with a bot opens on the bot. */
const LEVEL_CHOSEN = "durak.level-chosen";

let againstBot = servedBot !== null;
try {
  againstBot &&= !sessionStorage.getItem(LEVEL_CHOSEN);
} catch {
  // With storage blocked, the choice lasts until a reload.
}

export const nextLevel = () => (againstBot && servedBot) || setting("level");

/** A request cannot name a bot. It can only ask for the server's own. */
export const levelToAskFor = () => (againstBot ? "bot" : setting("level"));

/** @param {string} level */
export function chooseLevel(level) {
  againstBot = level === servedBot;
  try {
    if (servedBot) sessionStorage.setItem(LEVEL_CHOSEN, againstBot ? "" : "yes");
  } catch {
    // As above.
  }
  setSettings(againstBot ? {} : { level });
}
