/**
 * Asks for an operation of `durak.play`, of the server or of this device. Neither keeps a game, so
 * any request can safely be sent again.
 */

import { deviceChecked, prefersDevice } from "../device/status.js";
import { sleep } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { hasServer } from "../loader.js";
import { backOffMs, untilRetry } from "../timing.js";
import { askServer } from "./http.js";
import { askDevice, livesOnDevice } from "./on-device.js";
import { changingNotice } from "./waiting.js";

/** @import { Wait } from "../device/workers.js" */
/** @import { ApiError } from "../problem.js" */

/** How long a request may go unanswered before the player is told. */
const SLOW_MS = 2500;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** Asking a server that is warming up costs it nothing, and the player is waiting. */
const LONGEST_WARMING_RETRY_MS = 2000;
/** A request that keeps outlasting or stopping whatever answers it would do so for ever. */
const FAILED_TRIES = 3;

/** @typedef {Record<string, any>} Body */

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {string} [level] The level that has to answer, named if it is still getting ready.
 * @property {boolean} [quiet] Nobody is waiting for this request, so it shows no notices.
 */

/**
 * A try that brought no answer.
 * @typedef {object} Setback
 * @property {"slow" | "offline" | "busy" | "warming" | "cut" | "stopped" | "unable"} trouble
 * @property {number} [waitMs] How long the server asked to be left alone.
 * @property {ApiError} [failure] Set if the request itself may be the cause.
 */

/**
 * One try. It throws an `ApiError` if the answer is a final refusal.
 * @callback Transport
 * @param {string} name
 * @param {Body | null} body
 * @param {{failures: number, last: boolean, report: (wait: Wait) => void, signal?: AbortSignal}} options
 * @returns {Promise<{body: any} | Setback>}
 */

/** A game stays where it began, and a bot is the server's. @param {Body | null} body */
function transportFor(body) {
  if (!hasServer) return askDevice;
  if (body?.token) return livesOnDevice(body.token) ? askDevice : askServer;
  return prefersDevice() && body?.level !== "bot" ? askDevice : askServer;
}

/**
 * @param {Setback} setback
 * @param {number} tries How many came before this one.
 * @param {AbortSignal} [signal]
 */
function backOff({ trouble, waitMs = 0 }, tries, signal) {
  const longest = trouble === "warming" ? LONGEST_WARMING_RETRY_MS : LONGEST_RETRY_MS;
  const wait = trouble === "offline" || trouble === "cut" ? untilRetry : sleep;
  return wait(Math.max(waitMs, backOffMs(tries, FIRST_RETRY_MS, longest)), signal);
}

/**
 * One notice at a time about why a request is not answered yet.
 * @param {Options} options
 */
function waitingNotice({ level, quiet, signal }) {
  const notice = changingNotice();
  /** What there is to say once the request is slow. @type {string | null} */
  let cause = "slow";
  let [slow, closed, shown] = [false, Boolean(quiet), ""];

  /** @param {string} trouble @param {number} [percent] */
  function show(trouble, percent) {
    const key = trouble === "warming" && level ? "network.warmingLevel" : `network.${trouble}`;
    shown = trouble;
    if (!closed) notice.show(t(key, { level: t(`level.${level}`), percent }));
  }

  /** @param {Wait} wait */
  function report(wait) {
    cause = wait && "starting";
    if (!wait) return notice.close();
    // In tens, since a screen reader speaks each change.
    if (wait.for === "files") show("fetching", 10 * Math.floor(10 * wait.share));
    else if (notice.isShown() ? shown === "fetching" : slow) show("starting");
  }

  const timer = setTimeout(() => {
    slow = true;
    if (cause && !notice.isShown()) show(cause);
  }, SLOW_MS);

  function close() {
    closed = true;
    clearTimeout(timer);
    notice.close();
    signal?.removeEventListener("abort", close);
  }
  // A worker finishes its step before it hears of that.
  signal?.addEventListener("abort", close);
  return { show, report, close };
}

/**
 * Tries for as long as the other end is away or busy, and says so meanwhile.
 * @param {string} name
 * @param {Body | null} body Null for the operation that takes none.
 * @param {Options} [options]
 * @returns {Promise<any>}
 * @throws {ApiError} A refusal, or the last of several failures.
 */
export async function perform(name, body, options = {}) {
  const { signal } = options;
  const { show, report, close } = waitingNotice(options);
  let failures = 0;
  try {
    if (hasServer && !body?.token && deviceChecked()) await deviceChecked();
    for (let tries = 0; ; tries++) {
      signal?.throwIfAborted();
      const transport = transportFor(body);
      const last = failures + 1 === FAILED_TRIES;
      const result = await transport(name, body, { failures, last, report, signal });
      signal?.throwIfAborted();
      if ("body" in result) return result.body;
      if (transportFor(body) !== transport) {
        failures = 0;
        continue;
      }
      const { trouble, failure } = result;
      if (failure && (last || trouble === "unable")) throw failure;
      if (failure) failures++;
      const stranded = trouble === "offline" && body?.token && hasServer && prefersDevice();
      show(stranded ? "stranded" : trouble);
      await backOff(result, tries, signal);
    }
  } finally {
    close();
  }
}
