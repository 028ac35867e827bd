/** Starts the page. What is imported here travels with it, so it is only what a game for two needs. */

import { useBack } from "./art/deck.js";
import { startDevice, warmDevice } from "./device/status.js";
import { byId } from "./dom.js";
import { drawScore, drawTools } from "./home/bar.js";
import { wireControls } from "./home/controls.js";
import { drawCounter } from "./home/counter.js";
import { newGame } from "./home/dealing.js";
import { drawEnding } from "./home/ending.js";
import { catchUp, openTable, resume } from "./home/game.js";
import { mainTable, watchTable } from "./home/main-table.js";
import { drawNote } from "./home/note.js";
import { drawOffer, noteForced } from "./home/offer.js";
import { showDevice } from "./home/offline.js";
import { onSavedElsewhere } from "./home/saved.js";
import { drawStart } from "./home/start.js";
import { dealIsWanted, followUpgrades } from "./home/upgrade.js";
import { browserLanguage, loadStrings, onLanguage, setLanguage, t } from "./i18n/i18n.js";
import { onDemand } from "./loader.js";
import { visitRoom } from "./room/arrival.js";
import { namesAfter, onTrouble, openReserve, SECRET } from "./store/entries.js";
import { onResults } from "./store/results.js";
import { onSettings, setting } from "./store/settings.js";
import { roomInAddress } from "./ui/address.js";
import { toast } from "./ui/dialog.js";
import { problemText } from "./ui/failure.js";
import { startRouter } from "./ui/router.js";
import { unlockSoundOnTaps } from "./ui/sounds.js";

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
  const root = document.documentElement;
  root.dataset.deck = setting("four_colour") ? "four" : "two";
  root.dataset.felt = setting("felt");
  byId("theme").setAttribute("content", getComputedStyle(root).backgroundColor);
  useBack(setting("back"));
  const chosen = setting("language");
  await setLanguage(chosen === "auto" ? browserLanguage() : chosen);
}

await openReserve();
await applySettings();
await Promise.all(["common", "table"].map(loadStrings));
translatePage();

function openHome() {
  openTable({ forced: noteForced });
  const parts = [drawScore, drawTools, drawStart, drawEnding, drawOffer, drawNote, drawCounter];
  watchTable(() => {
    for (const draw of parts) draw();
  });
  wireControls();
  followUpgrades();
  warmDevice();
  onResults(() => queueMicrotask(() => drawScore({ recount: true })));
  onSavedElsewhere(catchUp);
  // A page brought back from the browser's cache has slept through other tabs' news.
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  if (dealIsWanted()) newGame();
  else resume();
}

watchTable(() => {
  document.body.dataset.phase = mainTable().state.phase;
});
unlockSoundOnTaps(() => !setting("muted"));
onLanguage(() => {
  translatePage();
  byId("announcer").replaceChildren();
  mainTable()?.update();
});
onSettings(async () => {
  await applySettings().catch((error) => toast(problemText(error)));
  mainTable()?.update();
});
onTrouble((code) => toast(t(`storage.${code}`)));

const room = roomInAddress();
// Back and Forward can cross between home and a room without loading the page.
addEventListener("popstate", () => roomInAddress() === room || location.reload());
document.body.classList.add("ready");
showDevice();
startDevice();
if (room) await visitRoom(room);
else openHome();
startRouter((name) => onDemand(() => import(`./screens/${name}/screen.js`)));
// A game with friends may have ended since the last visit. If this fails, the next one finds it.
if (namesAfter(SECRET).length) {
  onDemand(() => import("./room/history.js"))
    .then(({ collectEverywhere }) => collectEverywhere())
    .catch(() => {});
}
