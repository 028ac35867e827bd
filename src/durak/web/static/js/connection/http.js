/** Talking to the server. It keeps no games, so any request can safely be sent again. */

import { t } from "../i18n/i18n.js";
import { notice } from "../ui/dialog.js";
import { sleep } from "../ui/dom.js";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** Far longer than any answer takes, so that only a connection gone silent reaches it. */
const SILENCE_MS = 20_000;
const RETRIED_STATUSES = [429, 502, 503, 504];

/** @typedef {{signal?: AbortSignal}} Options */

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {import("./types.js").Coded} body
   */
  constructor(status, { code, message, ...params }) {
    super(message);
    this.status = status;
    this.code = code;
    this.params = params;
  }
}

/** @type {string | null} */
let firstBuild = null;
let upgraded = false;

/** Whether the server now serves a different page from the one that is running. */
export const serverUpgraded = () => upgraded;

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {AbortSignal} [signal]
 * @returns {Promise<{body: any} | {trouble: string, waitMs: number}>}
 */
async function attempt(path, init, signal) {
  const timeout = new AbortController();
  const abort = () => timeout.abort();
  const timer = setTimeout(abort, SILENCE_MS);
  signal?.addEventListener("abort", abort);
  const answer = await fetch(path, { ...init, signal: timeout.signal })
    .then(async (response) => ({ response, body: parse(await response.text()) }))
    .catch(() => null);
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  if (!answer) return { trouble: "offline", waitMs: 0 };

  const { response, body } = answer;
  const build = response.headers.get("Durak-Build");
  firstBuild ??= build;
  upgraded ||= build !== null && build !== firstBuild;
  // A success that is not JSON came from something in between, such as a hotel's sign-in page.
  if (response.ok) return body ? { body } : { trouble: "offline", waitMs: 0 };
  if (!RETRIED_STATUSES.includes(response.status)) {
    const unexplained = { code: "server", message: "", http: response.status };
    throw new ApiError(response.status, body?.code ? body : unexplained);
  }
  const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  if (body?.code === "engine_warming") return { trouble: "warming", waitMs };
  return { trouble: waitMs ? "busy" : "offline", waitMs };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Retries for as long as the server is away or busy, and says so meanwhile.
 * @param {string} path
 * @param {RequestInit} init
 * @param {Options} options
 * @returns {Promise<any>}
 */
async function request(path, init, { signal }) {
  let shown = "";
  let dismiss = () => {};
  try {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
      signal?.throwIfAborted();
      const result = await attempt(path, init, signal);
      signal?.throwIfAborted();
      if ("body" in result) return result.body;
      if (result.trouble !== shown) {
        dismiss();
        shown = result.trouble;
        dismiss = notice(t(`network.${shown}`));
      }
      await sleep(result.waitMs || delay, signal);
    }
  } finally {
    dismiss();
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
