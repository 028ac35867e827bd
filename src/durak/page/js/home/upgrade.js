/** Moving to a newer release of the page at a moment when a reload loses nothing. */

import { serverUpgraded } from "../connection/http.js";
import { device, loadStoring, onDevice } from "../device/status.js";
import { isSaving } from "../store/entries.js";
import { frontDialog } from "../ui/dialog.js";
import { mainTable, watchTable } from "./main-table.js";

/** Old and new servers may take turns behind one proxy, which must not mean a reload every move. */
const BETWEEN_RELOADS_MS = 300_000;
/** Carries a tap on Play across the reload that it set off. */
const DEAL_WANTED = "durak.deal-wanted";

let leaving = false;
let askedForServers = false;

function justReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return arrival?.type === "reload" && performance.now() < BETWEEN_RELOADS_MS;
}

async function moveOn() {
  if (leaving) return;
  leaving = true;
  if (device.release === "waiting") await (await loadStoring()).takeRelease();
  location.reload();
}

/** A reload would only bring a stored page back, so the service worker has to fetch the new one. */
function lookForRelease() {
  const now = serverUpgraded() && !askedForServers;
  askedForServers ||= now;
  if (now || mainTable().state.phase === "over") {
    loadStoring().then((storing) => storing.lookForRelease({ now }));
  }
}

function consider() {
  const { phase } = mainTable().state;
  const { stored, release, stale } = device;
  if (stored === "ready") lookForRelease();
  if (!isSaving()) return;
  // Nothing else can get this page the file that it lacks.
  const mustGo = stale && (release === "waiting" || release === "replaced" || !justReloaded());
  const due = {
    idle: release === "waiting" || release === "replaced",
    "your-move":
      release === "replaced" || (stored !== "ready" && serverUpgraded() && !justReloaded()),
  };
  if (mustGo || (Object(due)[phase] && !frontDialog())) moveOn();
}

/** Whether the page is moving to a release that was waiting. The deal is then made by that one. */
export function upgradesBeforeDeal() {
  if (!isSaving() || !["waiting", "replaced"].includes(device.release)) return false;
  sessionStorage.setItem(DEAL_WANTED, "yes");
  moveOn();
  return true;
}

/** Whether Play was pressed in the release before this one. It says so once. */
export function dealIsWanted() {
  const wanted = isSaving() && sessionStorage.getItem(DEAL_WANTED) !== null;
  if (wanted) sessionStorage.removeItem(DEAL_WANTED);
  return wanted;
}

export function followUpgrades() {
  watchTable(consider);
  onDevice(consider);
}
