/**
 * Runs requests on the device, with moves ahead of study.
 *
 * A search cannot be interrupted: that takes shared memory, and so headers that a static host does
 * not send. So study waits until no move is in hand, and if it then takes long, a second worker
 * starts, to be there for the next move. Study never occupies both.
 */

import { sleep } from "../dom.js";
import { blobsOf, downloads, filesOf, shareOf } from "./files.js";
import { PythonWorker, Stopped, Unable } from "./python-worker.js";
import { changeDevice, device } from "./status.js";

export { Cut } from "./files.js";
export { Stopped, Unable };

/** @typedef {{status: number, body: string}} Answer */
/** @typedef {{stages: string[], study: boolean}} Pause */
/** What a request is waiting for: its files, a worker to start, or null while it is worked on.
 * @typedef {{for: "files", share: number} | {for: "start"} | null} Wait */

const LONG_SEARCH_MS = 1000;
/** A worker holds over 100 MB. */
const SPARE_MS = 60_000;

/** Stopped through no fault, so its other requests are simply made again. */
class Retired extends Stopped {}

/** @type {PythonWorker[]} */
let workers = [];
/** @type {PythonWorker | null} */
let studying = null;
/** The requests in hand. @type {Set<{study: boolean}>} */
const inHand = new Set();
let numbered = 0;
let retiring = 0;

/** @type {(() => void)[]} */
const sleepers = [];
const nextChange = () => new Promise((wake) => sleepers.push(() => wake(null)));
function changed() {
  for (const wake of sleepers.splice(0)) wake();
}

/** A worker that is not studying. It may have only begun to start. */
export function freeWorker() {
  workers = workers.filter((worker) => !worker.ended);
  const free = workers.filter((worker) => worker !== studying);
  if (free.length) return free.find((worker) => worker.running) ?? free[0];
  const worker = new PythonWorker();
  workers.push(worker);
  worker.started.then(
    () => device.unable && changeDevice({ unable: false }),
    (why) => why instanceof Unable && !workers.some((one) => one.running) && giveUp(why),
  );
  return worker;
}

/** @param {Error} why */
function giveUp(why) {
  console.warn("Durak cannot run on this device.", why);
  changeDevice({ unable: true });
}

function retireSpare() {
  if (inHand.size) retiring = setTimeout(retireSpare, SPARE_MS);
  else workers.filter((worker) => worker.running)[1]?.stop(new Retired());
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {string[]} stages Those that it fetches.
 * @param {(wait: Wait) => void} report
 */
async function withProgress(work, stages, report) {
  function tell() {
    const share = shareOf(filesOf(stages));
    report(share < 1 ? { for: "files", share } : { for: "start" });
  }
  report({ for: "start" });
  downloads.addEventListener("progress", tell);
  try {
    return await work;
  } finally {
    downloads.removeEventListener("progress", tell);
  }
}

/** The first worker to be both running and free. @param {(wait: Wait) => void} report */
async function takeWorker(report) {
  for (;;) {
    const worker = freeWorker();
    if (worker.running) return worker;
    // A spare that cannot start leaves the request to wait for the study to end.
    const started = studying
      ? worker.started.catch(() => studying && nextChange())
      : worker.started;
    await withProgress(Promise.race([started, nextChange()]), ["club"], report);
  }
}

/** Starts a spare if the search is long, and cuts it short once nobody wants it.
 * @param {PythonWorker} worker @param {AbortSignal} over @param {AbortSignal} [unwanted] */
async function attendStudy(worker, over, unwanted) {
  await sleep(LONG_SEARCH_MS, over);
  if (over.aborted) return;
  await freeWorker().started;
  const stop = () => over.aborted || worker.stop(new Retired());
  if (unwanted?.aborted) stop();
  else unwanted?.addEventListener("abort", stop);
}

/** @param {PythonWorker} worker @param {number} number @param {AbortSignal} [signal] */
async function study(worker, number, signal) {
  while (studying || [...inHand].some((other) => !other.study)) await nextChange();
  signal?.throwIfAborted();
  const over = new AbortController();
  studying = worker;
  attendStudy(worker, over.signal, signal).catch(() => {});
  try {
    return await worker.call("step", number);
  } finally {
    over.abort();
    studying = null;
    clearTimeout(retiring);
    retiring = setTimeout(retireSpare, SPARE_MS);
  }
}

/**
 * @param {string} name An operation of `durak.play`.
 * @param {string} body
 * @param {(wait: Wait) => void} report
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>} It rejects with `Cut`, `Stopped` or `Unable`.
 */
export async function run(name, body, report, signal) {
  let worker = await takeWorker(report);
  while (worker === studying) worker = await takeWorker(report);
  signal?.throwIfAborted();
  const [request, number] = [{ study: false }, ++numbered];
  inHand.add(request);
  try {
    report(null);
    /** @type {Answer | Pause} */
    let step = await worker.call("begin", number, name, body);
    while ("stages" in step) {
      request.study = step.study;
      changed();
      const stages = worker.lacks(step.stages);
      if (stages.length) {
        await worker.add(stages, await withProgress(blobsOf(stages), stages, report));
        report(null);
      }
      signal?.throwIfAborted();
      step = await (request.study ? study(worker, number, signal) : worker.call("step", number));
    }
    return step;
  } catch (error) {
    if (!(error instanceof Retired) || signal?.aborted) throw error;
  } finally {
    worker.call("drop", number).catch(() => {});
    inHand.delete(request);
    changed();
  }
  return run(name, body, report, signal);
}

/** Readies the engine while the player thinks, since their move will need it.
 * @param {object} rules */
export function warmUp(rules) {
  if (freeWorker().lacks(["engine"]).length)
    run("warm-up", JSON.stringify(rules), () => {}).catch(() => {});
}
