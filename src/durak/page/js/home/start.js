/** What shows while no game is on the main table. */

import { cardFace } from "../art/deck.js";
import { wordmark } from "../art/khokhloma.js";
import { byId, setChildren } from "../dom.js";
import { language } from "../i18n/i18n.js";
import { setting } from "../store/settings.js";
import { nextGameName } from "./bar.js";
import { mainTable } from "./main-table.js";

const SHOWN_OFF = ["6d", "Ac", "Jh", "Ks", "Qh"];

export function drawStart() {
  const { phase, message } = mainTable().state;
  byId("start").hidden = phase !== "idle";
  if (phase !== "idle") return;
  if (!byId("wordmark").hasChildNodes()) {
    byId("wordmark").append(wordmark());
    byId("shown-off").append(...SHOWN_OFF.map(cardFace));
  }
  byId("next-game").textContent = nextGameName();
  byId("offer").hidden = setting("tutorial_offered");
  byId("other-language").lang = language() === "en" ? "ru" : "en";
  setChildren(byId("trouble"), message?.());
}
