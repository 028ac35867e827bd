/** Giving up in time, and waiting before another try. */

import { sleep } from "./dom.js";

/**
 * Aborts after so long, or with `signal`. Abort it when it is no longer needed.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 */
export function timeLimit(ms, signal) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), ms);
  limit.signal.addEventListener("abort", () => clearTimeout(timer));
  signal?.addEventListener("abort", () => limit.abort(), { signal: limit.signal });
  return limit;
}

/**
 * Twice as long after each try, less a random part so that pages do not return together.
 * @param {number} tries How many have failed in a row before this one.
 * @param {number} firstMs
 * @param {number} longestMs
 */
export const backOffMs = (tries, firstMs, longestMs) =>
  Math.min(firstMs * 2 ** tries, longestMs) * (1 - Math.random() / 4);

/**
 * A wait for the network. It ends early once that is back, or the player is.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 */
export async function untilRetry(ms, signal) {
  const over = timeLimit(ms, signal);
  const wake = () => over.abort();
  for (const news of ["online", "focus"]) addEventListener(news, wake, { signal: over.signal });
  await sleep(ms, over.signal);
  wake();
}
