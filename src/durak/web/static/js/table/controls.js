/** Wires up everything at the table that can wait until the first screen is showing. */

import { get, serverUpgraded } from "../connection/http.js";
import { language } from "../i18n/i18n.js";
import { onTrouble } from "../store/device.js";
import { setSettings } from "../store/settings.js";
import { byId, loadCss } from "../ui/dom.js";
import { go, startRouter } from "../ui/router.js";
import { drawCounter, hint } from "./coach.js";
import { onPress } from "./drag.js";
import { drawFairness } from "./fairness.js";
import { amend, newGame, press } from "./flow.js";
import { together } from "./input.js";
import { onKey, watchFocus } from "./keyboard.js";
import { state, watch } from "./state.js";
import { leavePractice } from "./table.js";

export { tap } from "./input.js";

/** Old and new servers may take turns behind one proxy, which must not mean a reload every move. */
const BETWEEN_RELOADS_MS = 300_000;

function acceptTutorial() {
  setSettings({ tutorial_offered: true });
  go("tutorial");
}

/**
 * By the id of each button in index.html.
 * @type {Record<string, () => void>}
 */
export const BUTTONS = {
  again: newGame,
  take: () => press("take"),
  done: () => press("done"),
  together,
  hint,
  undo: () => amend("api/take-back"),
  leave: leavePractice,
  menu: () => go("menu"),
  help: () => go("help"),
  score: () => go("options"),
  "next-game": () => go("options"),
  offer: acceptTutorial,
  review: () => go("review", state.session?.reply.game.id),
  replay: () => go("replay", state.session?.reply.game.id),
  "other-language": () => setSettings({ language: language() === "en" ? "ru" : "en" }),
};

let saving = true;
onTrouble((code) => {
  if (code === "blocked" || code === "full") saving = false;
});

/** Moves to the server's newer page at a moment when a reload loses nothing. */
function followUpgrade() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "reload" && performance.now() < BETWEEN_RELOADS_MS) return;
  const resting = state.phase === "your-move" && !state.guide && !state.session?.pending;
  if (serverUpgraded() && resting && saving && !document.querySelector("dialog")) location.reload();
}

loadCss("panels");
addEventListener("keydown", onKey);
byId("hand").addEventListener("pointerdown", onPress);
watchFocus();
for (const watcher of [drawCounter, drawFairness, followUpgrade]) {
  watch(watcher);
  watcher();
}
startRouter();
document.body.dataset.wired = "";
// Learns which build served this page, in case the server changes before the first deal.
get("healthz").catch(() => {});
