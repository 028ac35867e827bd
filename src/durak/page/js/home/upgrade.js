/** Moving to the server's newer page at a moment when a reload loses nothing. */

import { serverUpgraded } from "../connection/http.js";
import { isSaving } from "../store/entries.js";
import { mainTable, watchTable } from "./main-table.js";

/** Old and new servers may take turns behind one proxy, which must not mean a reload every move. */
const BETWEEN_RELOADS_MS = 300_000;

export function followUpgrades() {
  watchTable(() => {
    const resting = mainTable().state.phase === "your-move" && !document.querySelector("dialog");
    if (!serverUpgraded() || !resting || !isSaving()) return;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type !== "reload" || performance.now() > BETWEEN_RELOADS_MS) location.reload();
  });
}
