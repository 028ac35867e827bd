/** Everything at the table that can wait until the first screen is up. */

import { get, serverUpgraded } from "../api.js";
import { byId } from "../dom.js";
import { onTrouble } from "../store/device.js";
import { drawCounter } from "./coach.js";
import { onPress } from "./drag.js";
import { drawFairness } from "./fairness.js";
import { onKey } from "./keyboard.js";
import { state, watch } from "./state.js";

let saving = true;
onTrouble((code) => {
  if (code === "blocked" || code === "full") saving = false;
});

/** Moves to the server's newer page at a moment when a reload loses nothing. */
function followUpgrade() {
  const resting = state.phase === "your-move" && !state.guide && !state.session?.pending;
  if (serverUpgraded() && resting && saving && !document.querySelector("dialog")) location.reload();
}

addEventListener("keydown", onKey);
byId("hand").addEventListener("pointerdown", onPress);
for (const watcher of [drawCounter, drawFairness, followUpgrade]) {
  watch(watcher);
  watcher();
}
// Learns which build served this page, in case the server changes before the first deal.
get("api/engine").catch(() => {});
