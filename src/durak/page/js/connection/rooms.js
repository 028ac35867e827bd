/**
 * Requests to a room. They are tried again sooner than other requests are, since people are
 * waiting and a clock may be running.
 */

import { sleep } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { errorText } from "../i18n/words.js";
import { ApiError } from "../problem.js";
import { backOffMs, timeLimit } from "../timing.js";
import { changingNotice } from "./waiting.js";

/** @typedef {{room: string, key?: string}} Access A room's name, and a seat's key if there is one. */

const SILENCE_MS = 30_000;
/** A request that will be sent again is given up sooner. */
const RETRIED_SILENCE_MS = 8000;
/** Trouble that is over sooner than this is not worth telling. */
const TELL_AFTER_MS = 2000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** After one of these, the key will never open the room again. */
const CLOSED = ["no_such_room", "room_expired", "room_damaged", "removed", "bad_key", "seat_moved"];

/** @param {any} error */
export const isClosed = (error) => CLOSED.includes(error?.code);

/** Whether a room that is closed may still hold games for the key. @param {any} error */
export const keepsGames = (error) =>
  ["room_expired", "room_damaged", "removed"].includes(error?.code);

/** Whether the same request may well succeed later. @param {any} error */
export const isSetback = (error) => error instanceof ApiError && error.status >= 502;

export const unreachable = () => new ApiError(503, { code: "unreachable", message: "" });

/** @param {number} tries How many have failed in a row before this one. */
export const retryDelay = (tries) => backOffMs(tries, FIRST_RETRY_MS, LONGEST_RETRY_MS);

/** @param {Access} access @param {string} [route] */
export const pathOf = ({ room }, route) => ["api/rooms", room, route].filter(Boolean).join("/");

/** @param {Access} access @returns {Record<string, string>} */
export const headersOf = ({ key }) => (key ? { Authorization: `Bearer ${key}` } : {});

/** An answer without a code came from a proxy or a hotel's sign-in page. @param {Response} response */
export async function refusalIn(response) {
  const body = await response.json().catch(() => null);
  return body?.code ? new ApiError(response.status, body) : unreachable();
}

/**
 * One try.
 * @param {Access} access
 * @param {string} route
 * @param {{body?: object, signal?: AbortSignal, patienceMs?: number}} [options] With a body it is a POST.
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function askRoom(access, route, { body, signal, patienceMs = SILENCE_MS } = {}) {
  signal?.throwIfAborted();
  const limit = timeLimit(patienceMs, signal);
  try {
    const response = await fetch(pathOf(access, route), {
      method: body ? "POST" : "GET",
      headers: { ...headersOf(access), ...(body && { "Content-Type": "application/json" }) },
      body: JSON.stringify(body),
      signal: limit.signal,
    });
    if (!response.ok) throw await refusalIn(response);
    return await response.json();
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ApiError ? error : unreachable();
  } finally {
    limit.abort();
  }
}

/** A notice of why something is taking long. It comes only if that lasts. */
export function troubleNotice() {
  /** @type {unknown} */
  let cause = null;
  const notice = changingNotice();
  function show() {
    const offline = cause instanceof ApiError && cause.code === "unreachable";
    notice.show(offline ? t("network.offline") : cause ? errorText(cause) : t("network.slow"));
  }
  const timer = setTimeout(show, TELL_AFTER_MS);
  return {
    /** @param {unknown} error */
    explain(error) {
      cause = error;
      if (notice.isShown()) show();
    },
    close() {
      clearTimeout(timer);
      notice.close();
    },
  };
}

/**
 * Tries until the server gives its word, and says so meanwhile.
 * @type {typeof askRoom}
 */
export async function askUntilAnswered(access, route, options = {}) {
  const trouble = troubleNotice();
  try {
    for (let tries = 0; ; tries++) {
      try {
        return await askRoom(access, route, { ...options, patienceMs: RETRIED_SILENCE_MS });
      } catch (error) {
        if (!isSetback(error)) throw error;
        trouble.explain(error);
      }
      await sleep(retryDelay(tries), options.signal);
    }
  } finally {
    trouble.close();
  }
}
