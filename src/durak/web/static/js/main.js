/** Starts the page. Only what the first deal needs is imported here: each file costs a round trip. */

import { cardFace } from "./art/deck.js";
import { wordmark } from "./art/khokhloma.js";
import { browserLanguage, loadStrings, onLanguage, setLanguage, t } from "./i18n/i18n.js";
import { onTrouble } from "./store/device.js";
import { onResults } from "./store/games.js";
import { onSettings, setSettings, setting } from "./store/settings.js";
import { catchUp, newGame, resume } from "./table/flow.js";
import { watchTaps } from "./table/pace.js";
import { drawPanels, drawScore } from "./table/panels.js";
import { drawTable } from "./table/render.js";
import { onSavedElsewhere } from "./table/saved.js";
import { update, watch } from "./table/state.js";
import { toast } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";

const SHOWN_OFF = ["6d", "Ac", "Jh", "Ks", "Qh"];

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

function play() {
  newGame();
  if (!setting("tutorial_offered")) setSettings({ tutorial_offered: true });
}

await applySettings();
await Promise.all(["common", "table"].map(loadStrings));
translatePage();
byId("wordmark").append(wordmark());
byId("shown-off").append(...SHOWN_OFF.map(cardFace));

// These arrive while the start screen is read or the cards are dealt; an early tap waits for them.
// They are not preloaded, since the request for the deal would then queue behind them.
const controls = import("./table/controls.js");
controls.catch(() => toast(t("network.screen")));

watchTaps();
byId("play").addEventListener("click", play);
for (const button of document.querySelectorAll("button:not(#play)")) {
  button.addEventListener("click", async () => {
    if (!button.hasAttribute("aria-disabled")) (await controls).BUTTONS[button.id]();
  });
}
watch(() => {
  drawPanels();
  drawTable(async (card, event) => (await controls).tap(card, event));
});
onLanguage(() => {
  translatePage();
  update({ message: null });
});
onSettings(() => applySettings().then(() => update()));
onResults(() => queueMicrotask(() => drawScore({ recount: true })));
onTrouble((code) => toast(t(`storage.${code}`)));
onSavedElsewhere(catchUp);
// A page brought back from the browser's cache has slept through other tabs' news.
addEventListener("pageshow", catchUp);

resume();
document.body.classList.add("ready");
