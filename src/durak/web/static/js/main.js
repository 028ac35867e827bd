/** Starts the page: words and settings first, then the table, then any screen in the address. */

import { cardFace } from "./art/deck.js";
import { wordmark } from "./art/wordmark.js";
import { toast } from "./dialog.js";
import { byId } from "./dom.js";
import { browserLanguage, language, loadStrings, onLanguage, setLanguage, t } from "./i18n.js";
import { go, startRouter } from "./router.js";
import { setting } from "./settings.js";
import { onCurrentInOtherTab } from "./store/current.js";
import { onTrouble } from "./store/device.js";
import { onResults } from "./store/games.js";
import { onSettings, setSettings } from "./store/settings.js";
import { amend, catchUp, newGame, press, resume } from "./table/flow.js";
import { keepingFocus } from "./table/focus.js";
import { tap, together } from "./table/input.js";
import { watchTaps } from "./table/pace.js";
import { drawPanels, drawScore } from "./table/panels.js";
import { drawTable } from "./table/render.js";
import { state, update, watch } from "./table/state.js";

const SHOWN_OFF = ["6h", "Jc", "Qd", "Ks", "Ah"];

function translatePage() {
  document.title = t("page.title");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-title]")) {
    element.setAttribute("title", t(element.getAttribute("data-title") ?? ""));
  }
}

async function applySettings() {
  document.documentElement.dataset.deck = setting("four_colour") ? "four" : "two";
  const chosen = setting("language");
  await setLanguage(chosen === "auto" ? browserLanguage() : chosen);
}

/** @param {() => void} next What the player chose instead of, or by, taking up the offer. */
const answeringOffer = (next) => () => {
  if (!setting("tutorial_offered")) setSettings({ tutorial_offered: true });
  next();
};

/** @type {Record<string, () => void>} */
const BUTTONS = {
  play: answeringOffer(newGame),
  again: newGame,
  take: () => press("take"),
  done: () => press("done"),
  together,
  undo: () => amend("api/take-back"),
  hint: async () => (await import("./table/coach.js")).hint(),
  leave: async () => (await import("./table/table.js")).leavePractice(),
  menu: () => go("menu"),
  help: () => go("help"),
  score: () => go("options"),
  "next-game": () => go("options"),
  offer: answeringOffer(() => go("tutorial")),
  review: () => go("review", state.session?.reply.game.id),
  replay: () => go("replay", state.session?.reply.game.id),
  "other-language": () => setSettings({ language: language() === "en" ? "ru" : "en" }),
};

await applySettings();
await loadStrings("table");
translatePage();
byId("wordmark").append(wordmark());
byId("shown-off").append(...SHOWN_OFF.map(cardFace));

watchTaps();
for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => byId(id).hasAttribute("aria-disabled") || action());
}
watch(() =>
  keepingFocus(() => {
    drawPanels();
    drawTable(tap);
  }),
);
onLanguage(() => {
  translatePage();
  update({ message: null });
});
onSettings(() => applySettings().then(() => update()));
onResults(() => queueMicrotask(() => drawScore({ recount: true })));
onTrouble((code) => toast(t(`storage.${code}`)));
onCurrentInOtherTab(catchUp);
// A page brought back from the browser's cache has slept through other tabs' news.
addEventListener("pageshow", catchUp);

resume();
document.body.classList.add("ready");
startRouter();
import("./table/extras.js");
