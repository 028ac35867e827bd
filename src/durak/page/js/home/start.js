/** What shows while no game is on the main table. */

import { cardFace } from "../art/deck.js";
import { wordmark } from "../art/khokhloma.js";
import { faceOf } from "../board/faces.js";
import { byId, el, setChildren } from "../dom.js";
import { has, language, t } from "../i18n/i18n.js";
import { characterName } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { onScreenChange } from "../ui/dialog.js";
import { nextGameName } from "./bar.js";
import { mainTable } from "./main-table.js";
import { nextLevel } from "./opponent.js";
import { errorsDue, waitingToday } from "./today.js";

const SHOWN_OFF = ["6d", "Ac", "Jh", "Ks", "Qh"];

function drawOpponent() {
  const face = nextLevel();
  const name = has(`character.${face}`) && characterName(face);
  const words = el("span", {}, name && el("b", {}, name, " "), nextGameName());
  setChildren(byId("next-game"), name && faceOf({ face }), words);
}

async function drawToday() {
  if (byId("start").hidden) return;
  for (const [name, waiting] of Object.entries(waitingToday())) {
    const chip = byId(`today-${name}`);
    chip.classList.toggle("done", !waiting);
    const state = el("span", { class: "unseen" }, " ", t(waiting ? "today.waiting" : "today.done"));
    setChildren(chip, t(`today.${name}`), state);
  }
  const count = await errorsDue();
  byId("today-practice").hidden = !count;
  byId("today-practice").textContent = t("today.practice", { count });
}

// Today may have changed whenever a screen closes, or the tab comes back.
onScreenChange(drawToday);
document.addEventListener("visibilitychange", drawToday);

export function drawStart() {
  const { phase, message } = mainTable().state;
  byId("start").hidden = !document.body.classList.toggle("at-start", phase === "idle");
  if (phase !== "idle") return;
  if (!byId("wordmark").hasChildNodes()) {
    byId("wordmark").append(wordmark());
    byId("shown-off").append(...SHOWN_OFF.map(cardFace));
  }
  drawOpponent();
  drawToday();
  byId("offer").hidden = setting("tutorial_offered");
  byId("other-language").lang = language() === "en" ? "ru" : "en";
  setChildren(byId("trouble"), message?.());
}
