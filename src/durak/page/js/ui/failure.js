/** Saying that something failed, why, and offering to try it again. */

import { button, el, refill } from "../dom.js";
import { has, rich, t } from "../i18n/i18n.js";
import { errorKey, errorText, spoken, wording } from "../i18n/words.js";
import { reloadIfOutdated } from "../loader.js";
import { Problem } from "../problem.js";
import { isSaving } from "../store/entries.js";

/**
 * A fault in a record names its line and its move, and speaks to the reader, not to a player.
 * @param {any} error
 * @returns {Node}
 */
function problemWords(error) {
  const { code, params = {} } = error;
  const key = params.line && has(`record.${code}`) ? `record.${code}` : errorKey(error);
  if (!has(key)) return document.createTextNode(errorText(error));
  /** @type {Node} */
  let cause = document.createTextNode(spoken(wording(key, params, "")));
  if (!params.line) return cause;
  if (params.move) cause = rich("record.move", { move: el("code", {}, params.move), cause });
  return rich("record.line", { line: params.line, cause });
}

/** @param {unknown} error */
export const problemText = (error) => problemWords(error).textContent ?? "";

/**
 * Input that was refused would only be refused again.
 * @param {any} error
 */
const isRefusal = (error) =>
  error instanceof Problem ||
  (error.status >= 400 && error.status < 500 && error.code !== "newer_game");

/**
 * Why something failed, with a Try again button if another try could succeed.
 * @param {any} error
 * @param {() => unknown} tryAgain
 */
export function failure(error, tryAgain) {
  if (!error.code) reportError(error);
  // A page that has outlived its server's build can only get its missing files by a reload.
  if (error.code === "not_loaded" && isSaving()) reloadIfOutdated();
  const line = error.params?.line_text;
  return el(
    "div",
    { class: "failure" },
    el(
      "div",
      { class: "problem", role: "alert" },
      el("p", {}, problemWords(error)),
      line && el("p", { class: "quoted" }, el("code", {}, line)),
    ),
    !isRefusal(error) && button(t("action.tryAgain"), () => tryAgain(), "primary"),
  );
}

/**
 * Runs `work`. If it fails, the failure stands in for what `place` holds until the next try.
 * @param {HTMLElement} place
 * @param {AbortSignal} signal Once it aborts, a failure no longer matters.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(place, signal, work) {
  try {
    await work();
  } catch (error) {
    if (signal.aborted) return;
    const held = [...place.childNodes];
    const tryAgain = () => {
      refill(place, ...held);
      attempt(place, signal, work);
    };
    const shown = failure(error, tryAgain);
    refill(place, shown);
    shown.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Shows that a screen is loading until `fill` has put something else there.
 * @param {import("./router.js").Screen} screen
 * @param {() => Promise<unknown>} fill
 */
export function fillLater(screen, fill) {
  screen.body.append(el("p", { class: "waiting muted", role: "status" }, t("page.loading")));
  attempt(screen.body, screen.signal, fill);
}
