/** The page's end of the service worker: installing a release, and moving on to the next. */

import { pageBuild } from "../loader.js";
import { Cut, SITE } from "./files.js";
import { changeDevice, device } from "./status.js";

const BETWEEN_CHECKS_MS = 60 * 60 * 1000;
const AFTER_A_CUT_MS = 60 * 1000;
/** A service worker that cannot be woken never answers. */
const SILENCE_MS = 10_000;

let checkedAt = Date.now();

/** That of a site further up the same host is not ours. */
async function registration() {
  const found = await navigator.serviceWorker.getRegistration(SITE.serviceWorker);
  return found?.scope === new URL(".", SITE.serviceWorker).href ? found : undefined;
}

/** The release that is stored, and whether all of it still is.
 * @param {"report" | "refill"} [asked] With "refill", whatever is missing is first fetched.
 * @returns {Promise<{build?: string, whole: boolean} | null>} */
export async function storedRelease(asked = "report") {
  const active = (await registration())?.active;
  if (!active) return null;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, SILENCE_MS, { whole: false });
    active.postMessage(asked, [port2]);
  });
}

/** Whether it gets that far, and is not given up on the way.
 * @param {ServiceWorker} worker @param {ServiceWorkerState} state @returns {Promise<boolean>} */
const reaches = (worker, state) =>
  new Promise((resolve) => {
    function look() {
      if ([state, "activated", "redundant"].includes(worker.state)) {
        resolve(worker.state !== "redundant");
      }
    }
    worker.addEventListener("statechange", look);
    look();
  });

/** Stores this release whole or, if its site no longer has it, the next. @throws {Cut} */
export async function install() {
  if ((await storedRelease("refill"))?.whole) return;
  const found = await registration();
  const registering = found?.active
    ? found.update()
    : navigator.serviceWorker.register(SITE.serviceWorker);
  await registering.catch((cause) => {
    // Any other error is a refusal.
    throw cause instanceof TypeError ? new Cut(SITE.serviceWorker, { cause }) : cause;
  });
  const made = await registration();
  const worker = made?.installing ?? made?.waiting;
  if (worker && (await reaches(worker, "installed"))) {
    worker.postMessage("take over");
    await reaches(worker, "activated");
  }
  if (!(await storedRelease())?.whole) throw new Cut(SITE.serviceWorker);
}

async function noteReplacement() {
  const { build = pageBuild() } = (await storedRelease()) ?? {};
  if (build !== pageBuild()) changeDevice({ release: "replaced" });
}

/** Reports each newer release once all of it is stored. The browser looks for one at each visit. */
export async function watchReleases() {
  const found = await registration();
  if (!found?.active) return;
  const follow = async () => {
    const coming = found.installing ?? found.waiting;
    if (!coming) return;
    const whole = await reaches(coming, "installed");
    if (device.release === "replaced") return;
    changeDevice({ release: whole || found.waiting ? "waiting" : "cut" });
  };
  found.onupdatefound = follow;
  follow();
  navigator.serviceWorker.addEventListener("controllerchange", noteReplacement);
  // A forced reload leaves the page without its service worker, and so without the stored screens.
  if (!navigator.serviceWorker.controller && (await storedRelease())?.build === pageBuild()) {
    found.active.postMessage("claim");
  }
}

/** A tab can stay open for weeks. @param {{now?: boolean}} [options] */
export async function lookForRelease({ now = false } = {}) {
  const pause = device.release === "cut" ? AFTER_A_CUT_MS : BETWEEN_CHECKS_MS;
  if (!now && Date.now() - checkedAt < pause) return;
  checkedAt = Date.now();
  await (await registration())?.update().catch(() => {});
}

/** Lets the release that is waiting, if any, take this one's place. */
export async function takeRelease() {
  const waiting = (await registration().catch(() => undefined))?.waiting;
  if (!waiting) return;
  waiting.postMessage("take over");
  const silence = new Promise((resolve) => setTimeout(resolve, SILENCE_MS));
  await Promise.race([reaches(waiting, "activated"), silence]);
}
