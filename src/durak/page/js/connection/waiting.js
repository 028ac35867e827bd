/** What every kind of request does while it waits: give up in time, try again, and say why. */

import { notice } from "../ui/dialog.js";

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

/** A notice whose words can be changed. It is not there until it is given some. */
export function changingNotice() {
  let shown = "";
  let dismiss = () => {};
  return {
    isShown: () => shown !== "",
    /** @param {string} text */
    show(text) {
      if (text === shown) return;
      dismiss();
      [shown, dismiss] = [text, notice(text)];
    },
    close: () => dismiss(),
  };
}
