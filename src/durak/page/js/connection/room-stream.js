/** A seat's stream of updates, kept open through drops, sleeps and restarts. */

import { sleep } from "../dom.js";
import { ApiError } from "../problem.js";
import { headersOf, isClosed, pathOf, refusalIn, retryDelay, unreachable } from "./rooms.js";

/** @import { RoomUpdate } from "./types.js" */

/** Opening the stream again this often is how a page shows that it is still there. */
const STREAM_SECONDS = 25;
/** A tab that may not hold a stream asks this often, and whenever another tab has news. */
const BETWEEN_ASKS_MS = 1500;
/** A stream's first line is sent at once. If it takes this long, a tunnel is holding it back. */
const HELD_MS = 2000;
/** Such a tunnel passes on only whole answers, so each is ended by an update, or after so long. */
const HELD_SECONDS = 10;
/** The server says something at least every ten seconds. */
const SILENCE_MS = 14_000;
/** How long an update that is known to exist may take to come down the stream. */
const OVERDUE_MS = 2500;
/** A stream that ends sooner than this was ended by a server that is stopping. */
const BRIEF_MS = 1000;

/**
 * Splits the text of server-sent events.
 * @param {string} text
 * @returns {{events: {refusal: boolean, data: any}[], rest: string}} `rest` is an unfinished event.
 */
export function readEvents(text) {
  const blocks = text.split("\n\n");
  const rest = blocks.pop() ?? "";
  const events = blocks.flatMap((block) => {
    const lines = block.split("\n");
    const data = lines.find((line) => line.startsWith("data:"))?.slice("data:".length);
    return data ? [{ refusal: lines.includes("event: refusal"), data: JSON.parse(data) }] : [];
  });
  return { events, rest };
}

/**
 * @param {import("./rooms.js").Access} access
 * @param {number} after The last update that is not wanted.
 * @param {object} listeners
 * @param {() => boolean} listeners.lasting Whether it may stay open, and not just ask what is new.
 * @param {(update: RoomUpdate) => void} listeners.update Each comes once, and in order.
 * @param {(time: number) => void} listeners.opened Given the reading of the rooms' clock.
 * @param {(error: ApiError) => void} listeners.dropped It will be opened again.
 * @param {(error: ApiError) => void} listeners.closed It will not.
 */
export function openStream(access, after, listeners) {
  let last = after;
  let current = new AbortController();
  let stopped = false;
  /** The latest update that another tab has told of since this one last asked. */
  let told = 0;
  let wake = () => {};
  let held = false;

  /**
   * @param {AbortController} attempt Aborted with no reason to open it afresh at once.
   * @param {number} seconds
   */
  async function read(attempt, seconds) {
    const [once, began] = [held && seconds > 0, performance.now()];
    const query = `seconds=${seconds}${once ? "&once=true" : ""}`;
    const suspect = () => {
      held = true;
      attempt.abort();
    };
    const suspicion = seconds && !once ? setTimeout(suspect, HELD_MS) : 0;
    let watchdog = 0;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => attempt.abort(unreachable()), SILENCE_MS);
    };
    try {
      heard();
      const response = await fetch(`${pathOf(access, "events")}?${query}`, {
        headers: { ...headersOf(access), "Last-Event-ID": String(last) },
        // A browser's cache would make a second tab wait for the first tab's stream to end.
        cache: "no-store",
        signal: attempt.signal,
      });
      const time = response.headers.get("Durak-Time");
      if (!response.ok || !response.body || !time) throw await refusalIn(response);
      // An answer that was held back has an old reading of the clock.
      if (!once) listeners.opened(Number(time));
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let unread = ""; ; heard()) {
        const { done, value } = await reader.read();
        if (done || attempt.signal.aborted) return;
        const { events, rest } = readEvents(unread + value);
        unread = rest;
        clearTimeout(suspicion);
        // The connection was only slow, for this first line has come by itself.
        if (once && value === ":\n\n" && performance.now() - began < HELD_MS) held = false;
        for (const { refusal, data } of events) {
          if (refusal) throw new ApiError(503, data);
          last = data.update;
          listeners.update(data);
        }
      }
    } finally {
      clearTimeout(suspicion);
      clearTimeout(watchdog);
    }
  }

  function untilNextAsk() {
    const pause = new AbortController();
    [current, wake] = [pause, () => pause.abort()];
    return sleep(BETWEEN_ASKS_MS, pause.signal);
  }

  async function run() {
    for (let failures = 0, answered = false; !stopped; ) {
      current = new AbortController();
      const [began, before, lasting] = [performance.now(), last, listeners.lasting()];
      // After any break, a held stream begins with a quick answer, for its reading of the clock.
      /** @type {number} */
      const seconds = !lasting ? 0 : !held ? STREAM_SECONDS : answered ? HELD_SECONDS : 0;
      answered = false;
      told = 0;
      const thrown = await read(current, seconds).catch((error) => error);
      const { aborted, reason } = current.signal;
      current.abort();
      if (stopped || (aborted && !(reason instanceof ApiError))) continue;
      if (isClosed(thrown)) return listeners.closed(thrown);
      const lasted = performance.now() - began > BRIEF_MS;
      answered = !thrown && (lasted || !seconds || (seconds === HELD_SECONDS && last > before));
      if (lasted || answered) failures = 0;
      if (answered && !lasting && told <= last) await untilNextAsk();
      if (answered) continue;
      const error = thrown instanceof ApiError ? thrown : unreachable();
      listeners.dropped(error);
      current = new AbortController();
      const asked = 1000 * Number(error.params.seconds ?? 0);
      await sleep(Math.max(asked, retryDelay(failures++)), current.signal);
    }
  }
  run();

  const reopen = () => current.abort();
  return {
    reopen,
    /** @param {number} update One that another tab has had. */
    hear(update) {
      told = update;
      if (update > last) wake();
    },
    /** @param {number} update One that a reply has shown to exist. A stream without it is dead. */
    expect: (update) => void setTimeout(() => last < update && reopen(), OVERDUE_MS),
    stop() {
      stopped = true;
      current.abort();
    },
  };
}
