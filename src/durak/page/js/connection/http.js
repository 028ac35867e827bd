/** One try at a request, on the server. */

import { isOutdated, pageBuild } from "../loader.js";
import { ApiError } from "../problem.js";
import { timeLimit } from "../timing.js";

/** @import { Setback, Transport } from "./requests.js" */

/** How long the first try may go unanswered before it is sent again. Each silence doubles it. */
const SILENCE_MS = 20_000;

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

/** @type {Transport} */
export async function askServer(name, request, { failures, signal }) {
  const headers = { "Content-Type": "application/json" };
  const init = request ? { method: "POST", headers, body: JSON.stringify(request) } : {};
  const limit = timeLimit(SILENCE_MS * 2 ** failures, signal);
  const answer = await fetch(`api/${name}`, { ...init, signal: limit.signal })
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
