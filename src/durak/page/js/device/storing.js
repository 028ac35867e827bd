/** Getting the whole game onto the device, and getting it back if the browser erases any of it. */

import { hasServer } from "../loader.js";
import { backOffMs, untilRetry } from "../timing.js";
import { blobOf, Cut, downloads, filesOf, SITE, shareOf } from "./files.js";
import { install, lookForRelease, storedRelease, watchReleases } from "./releases.js";
import { canKeep, changeDevice, device, onDevice } from "./status.js";
import { freeWorker, Unable } from "./workers.js";

export { lookForRelease, takeRelease } from "./releases.js";
export { freeWorker };

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
const EVERYTHING = filesOf(Object.keys(SITE.stages));

/** Why the cache has refused a file, if it has. @type {"full" | "blocked" | null} */
let refusal = null;

function showProgress() {
  if (device.stored !== "loading") return;
  const club = shareOf(filesOf(["club"]));
  // With a server the game plays meanwhile, so only the whole matters.
  const first = club < 1 && !hasServer;
  changeDevice({
    progress: first
      ? { stage: "club", share: club }
      : { stage: "rest", share: shareOf(EVERYTHING) },
    ...(device.trouble === "cut" && { trouble: null }),
  });
}

/** One file at a time, which leaves room for whatever the player is waiting for. */
async function storeTheRest() {
  // Another tab may have done it while this one waited.
  if ((await storedRelease())?.whole) return;
  for (const file of EVERYTHING) if (!refusal) await blobOf(file);
  if (!refusal) await install();
}

/** @returns {Promise<Partial<typeof device> | null>} How it ended, or null to try again. */
async function tryToStore() {
  try {
    // A browser that cannot run the game is spared the rest.
    await freeWorker().started;
    if (!canKeep()) return { stored: "absent", trouble: "blocked" };
    await navigator.locks.request(SITE.serviceWorker, storeTheRest);
    return { stored: refusal ? "absent" : "ready", trouble: refusal };
  } catch (error) {
    if (error instanceof Cut) return null;
    return { stored: "absent", trouble: error instanceof Unable ? null : "blocked" };
  }
}

/** @param {"evicted" | null} trouble */
async function store(trouble) {
  changeDevice({ stored: "loading", trouble });
  showProgress();
  for (let tries = 0; ; tries++) {
    const end = await tryToStore();
    if (end) return changeDevice(end);
    changeDevice({ trouble: "cut" });
    await untilRetry(backOffMs(tries, FIRST_RETRY_MS, LONGEST_RETRY_MS));
  }
}

const watch = () => watchReleases().catch(() => {});

/** Resolves once `device.stored` is true of the cache. Whatever is missing follows by itself. */
export async function keep() {
  const release = await storedRelease().catch(() => null);
  if (device.stored === "loading") return;
  watch();
  if (!release?.whole) return void store(release ? "evicted" : null).then(watch);
  changeDevice({ stored: "ready", trouble: null });
}

const checkAgain = () => device.stored === "ready" && keep();

// A start that failed for want of memory may succeed later.
let wasUnable = false;
onDevice(() => {
  if (wasUnable && !device.unable && device.stored === "absent") keep();
  wasUnable = device.unable;
});
downloads.addEventListener("progress", showProgress);
downloads.addEventListener(
  "cut",
  () => device.stored === "loading" && changeDevice({ trouble: "cut" }),
);
downloads.addEventListener("missing", checkAgain);
for (const why of /** @type {const} */ (["full", "blocked"])) {
  downloads.addEventListener(why, () => {
    refusal = why;
  });
}
document.addEventListener("visibilitychange", () => document.hidden || checkAgain());
addEventListener("online", () => device.stored === "ready" && lookForRelease());
