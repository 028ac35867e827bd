/** Talking to the server. It keeps no games, so any request can safely be sent again. */

import { sleep } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { isOutdated, pageBuild } from "../loader.js";
import { ApiError } from "../problem.js";
import { backOffMs, changingNotice, timeLimit } from "./waiting.js";

/** How long a request may go unanswered before the player is told. */
const SLOW_MS = 2500;
/** How long the first try may go unanswered before it is sent again. Each silence doubles it. */
const SILENCE_MS = 20_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** Asking a server that is warming up costs it nothing, and the player is waiting. */
const LONGEST_WARMING_RETRY_MS = 2000;
/** A request that keeps outlasting or stopping the server would do so for ever. */
const FAILED_TRIES = 3;

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {string} [level] The level that has to answer, named if it is still getting ready.
 * @property {boolean} [quiet] Nobody is waiting for this request, so it shows no notices.
 */

/**
 * A try that brought no answer.
 * @typedef {object} Setback
 * @property {"slow" | "offline" | "busy" | "warming"} trouble
 * @property {number} [waitMs] How long the server asked to be left alone.
 * @property {ApiError} [failure] Set if the request itself may be the cause.
 */

let upgraded = false;

/** Whether the server now serves a different page from the one that is running. */
export const serverUpgraded = () => upgraded || isOutdated();

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @returns {Setback} */
const silence = () => ({
  trouble: "slow",
  failure: new ApiError(504, { code: "no_answer", message: "The server does not answer." }),
});

/**
 * @param {Response} response
 * @param {any} body
 * @returns {Setback}
 * @throws {ApiError} If the server's word is final.
 */
function setbackOf({ ok, status, headers }, body) {
  // A success that is not JSON came from something in between, such as a hotel's sign-in page.
  if (ok || status === 502) return { trouble: "offline" };
  if (status === 504) return silence();
  const error = new ApiError(
    status,
    body?.code ? body : { code: "server", message: "", http: status },
  );
  if (status !== 429 && status !== 503) throw error;
  const waitMs = 1000 * (Number(headers.get("Retry-After")) || 0);
  if (error.code === "engine_warming") return { trouble: "warming", waitMs };
  if (error.code === "engine_failed") return { trouble: "busy", waitMs, failure: error };
  return { trouble: waitMs || status === 429 ? "busy" : "offline", waitMs };
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {number} patienceMs
 * @param {AbortSignal} [signal]
 * @returns {Promise<{body: any} | Setback>}
 */
async function send(path, init, patienceMs, signal) {
  const limit = timeLimit(patienceMs, signal);
  const answer = await fetch(path, { ...init, signal: limit.signal })
    .then(async (response) => ({ response, body: parse(await response.text()) }))
    .catch(() => null);
  const gaveUp = limit.signal.aborted;
  limit.abort();
  if (!answer) return gaveUp ? silence() : { trouble: "offline" };

  const { response, body } = answer;
  const build = response.headers.get("Durak-Build");
  upgraded ||= build !== null && build !== pageBuild();
  return response.ok && body ? { body } : setbackOf(response, body);
}

/**
 * @param {Setback} setback
 * @param {number} tries How many came before this one.
 * @param {AbortSignal} [signal]
 */
async function backOff({ trouble, waitMs = 0 }, tries, signal) {
  const longest = trouble === "warming" ? LONGEST_WARMING_RETRY_MS : LONGEST_RETRY_MS;
  const delay = backOffMs(tries, FIRST_RETRY_MS, longest);
  const over = new AbortController();
  const wake = () => over.abort();
  signal?.addEventListener("abort", wake, { signal: over.signal });
  if (trouble === "offline") {
    // The network is back, or the player is: neither should sit out a long wait.
    for (const news of ["online", "focus"]) addEventListener(news, wake, { signal: over.signal });
  }
  await sleep(Math.max(waitMs, delay), over.signal);
  wake();
}

/**
 * One notice at a time about why a request is not answered yet.
 * @param {Options} options
 */
function waitingNotice({ level, quiet }) {
  const notice = changingNotice();
  /** @param {Setback["trouble"]} trouble */
  function show(trouble) {
    const key = trouble === "warming" && level ? "network.warmingLevel" : `network.${trouble}`;
    if (!quiet) notice.show(t(key, { level: t(`level.${level}`) }));
  }
  const timer = setTimeout(() => notice.isShown() || show("slow"), SLOW_MS);
  return {
    show,
    close() {
      clearTimeout(timer);
      notice.close();
    },
  };
}

/**
 * Tries for as long as the server is away or busy, and says so meanwhile.
 * @param {string} path
 * @param {RequestInit} init
 * @param {Options} options
 * @returns {Promise<any>}
 * @throws {ApiError} A refusal, or the last of several failures.
 */
async function request(path, init, options) {
  const { signal } = options;
  const waiting = waitingNotice(options);
  let failures = 0;
  try {
    for (let tries = 0; ; tries++) {
      signal?.throwIfAborted();
      const result = await send(path, init, SILENCE_MS * 2 ** failures, signal);
      signal?.throwIfAborted();
      if ("body" in result) return result.body;
      if (result.failure && ++failures === FAILED_TRIES) throw result.failure;
      waiting.show(result.trouble);
      await backOff(result, tries, signal);
    }
  } finally {
    waiting.close();
  }
}

/**
 * @param {string} path
 * @param {Options} [options]
 */
export const get = (path, options = {}) => request(path, {}, options);

/**
 * @param {string} path
 * @param {unknown} body
 * @param {Options} [options]
 */
export function post(path, body, options = {}) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) }, options);
}
