/**
 * Requests to a room. They are tried again sooner than other requests are, since people are
 * waiting and a clock may be running.
 */

import { t } from "../i18n/i18n.js";
import { errorText } from "../i18n/words.js";
import { notice } from "../ui/dialog.js";
import { sleep } from "../ui/dom.js";
import { ApiError } from "./http.js";

/** @typedef {{room: string, key?: string}} Door A room's name, and a seat's key if there is one. */

const SILENCE_MS = 30_000;
/** A request that will be sent again is given up sooner. */
const INSISTING_SILENCE_MS = 8000;
/** Trouble that is over sooner than this is not worth telling. */
const TELL_AFTER_MS = 2000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** After one of these, the key will never open the room again. */
const CLOSED = ["no_such_room", "room_expired", "removed", "bad_key"];

/** @param {any} error */
export const isClosed = (error) => CLOSED.includes(error?.code);

/** Whether the same request may well succeed later. @param {any} error */
export const isSetback = (error) => error instanceof ApiError && error.status >= 502;

export const unreachable = () => new ApiError(503, { code: "unreachable", message: "" });

/** @param {number} tries How many have failed in a row before this one. */
export const retryDelay = (tries) =>
  Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS) * (1 - Math.random() / 4);

/** @param {Door} door @param {string} [route] */
export const pathOf = ({ room }, route) => ["api/rooms", room, route].filter(Boolean).join("/");

/** @param {Door} door @returns {Record<string, string>} */
export const headersOf = ({ key }) => (key ? { Authorization: `Bearer ${key}` } : {});

/** An answer without a code came from a proxy or a hotel's sign-in page. @param {Response} response */
export async function refusalIn(response) {
  const body = await response.json().catch(() => null);
  return body?.code ? new ApiError(response.status, body) : unreachable();
}

/**
 * One try.
 * @param {Door} door
 * @param {string} route
 * @param {{body?: object, signal?: AbortSignal, patienceMs?: number}} [options] With a body it is a POST.
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function askRoom(door, route, { body, signal, patienceMs = SILENCE_MS } = {}) {
  signal?.throwIfAborted();
  const over = new AbortController();
  const abort = () => over.abort();
  const timer = setTimeout(abort, patienceMs);
  signal?.addEventListener("abort", abort, { signal: over.signal });
  try {
    const response = await fetch(pathOf(door, route), {
      method: body ? "POST" : "GET",
      headers: { ...headersOf(door), ...(body && { "Content-Type": "application/json" }) },
      body: JSON.stringify(body),
      signal: over.signal,
    });
    if (!response.ok) throw await refusalIn(response);
    return await response.json();
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ApiError ? error : unreachable();
  } finally {
    clearTimeout(timer);
    abort();
  }
}

/** A notice of why something is taking long. It comes only if that lasts. */
export function troubleNotice() {
  /** @type {unknown} */
  let cause = null;
  /** @type {(() => void) | null} */
  let dismiss = null;
  let shown = "";
  function show() {
    const offline = cause instanceof ApiError && cause.code === "unreachable";
    const text = offline ? t("network.offline") : cause ? errorText(cause) : t("network.slow");
    if (text === shown) return;
    dismiss?.();
    shown = text;
    dismiss = notice(text);
  }
  const timer = setTimeout(show, TELL_AFTER_MS);
  return {
    /** @param {unknown} error */
    explain(error) {
      cause = error;
      if (dismiss) show();
    },
    close() {
      clearTimeout(timer);
      dismiss?.();
    },
  };
}

/**
 * Tries until the server gives its word, and says so meanwhile.
 * @type {typeof askRoom}
 */
export async function insist(door, route, options = {}) {
  const trouble = troubleNotice();
  try {
    for (let tries = 0; ; tries++) {
      try {
        return await askRoom(door, route, { ...options, patienceMs: INSISTING_SILENCE_MS });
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
