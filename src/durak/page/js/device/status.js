/** How far the game is kept on this device. This is all of device/ that a first visit carries. */

import { hasServer, onDemand, site } from "../loader.js";
import { askedToKeep, noteAskedToKeep } from "../store/keeping.js";

/**
 * @typedef {object} Status
 * @property {"absent" | "loading" | "ready"} stored Ready once all that is needed offline is kept.
 * @property {{stage: "club" | "rest", share: number}} progress While it is loading.
 * @property {"cut" | "evicted" | "full" | "blocked" | null} trouble Why it is not ready.
 * @property {boolean} unable The browser could not run Python when it last tried.
 * @property {"current" | "cut" | "waiting" | "replaced"} release Whether a newer one could not be
 *   fetched, is stored and waits its turn, or has already taken this page's place in the cache.
 * @property {boolean} stale This page needs a file that its site no longer has.
 */

/** @type {Status} */
export const device = {
  stored: "absent",
  progress: { stage: "club", share: 0 },
  trouble: null,
  unable: false,
  release: "current",
  stale: false,
};

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onDevice(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {Partial<Status>} changes */
export function changeDevice(changes) {
  Object.assign(device, changes);
  for (const listener of listeners) listener();
}

/** Browsers keep a page only from HTTPS or localhost. */
export const canKeep = () => site !== null && "serviceWorker" in navigator;

/** Whether what does not belong to the server is done here. */
export const prefersDevice = () => !hasServer || (device.stored === "ready" && !device.unable);

export const loadStoring = () => onDemand(() => import("./storing.js"));

/** Settles once it is known whether the game is stored. @type {Promise<unknown> | null} */
let checked = null;

export const deviceChecked = () => checked;

export function keepOnDevice() {
  noteAskedToKeep();
  checked = loadStoring().then(
    (storing) => storing.keep(),
    () => changeDevice({ trouble: "cut" }),
  );
}

/** With a server, nothing is fetched until the player asks for it or installs the game. */
export function startDevice() {
  const installed = () => matchMedia("(display-mode: standalone)").matches;
  const stored = () => navigator.serviceWorker.controller?.scriptURL === site?.serviceWorker;
  if (!hasServer || (canKeep() && (askedToKeep() || installed() || stored()))) keepOnDevice();
  else if (canKeep()) addEventListener("appinstalled", keepOnDevice);
}

/** Starts a stored game's Python, so that it is up by the time of the first move. */
export async function warmDevice() {
  await checked;
  if (device.stored === "ready") (await loadStoring()).freeWorker();
}
