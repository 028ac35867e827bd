/** Saying that something failed, why, and offering to try it again. */

import { has, t } from "../i18n/i18n.js";
import { errorText, spoken, wording } from "../i18n/words.js";
import { button, el, refill } from "./dom.js";
import { Problem } from "./problem.js";

/** @param {any} error */
export function problemText(error) {
  const { code, params = {} } = error;
  if (!has(`error.${code}`)) return errorText(error);
  const cause = spoken(wording(`error.${code}`, params, ""));
  return params.line ? t("study.line", { line: params.line, cause }) : cause;
}

/**
 * Input that was refused would only be refused again.
 * @param {any} error
 */
const isRefusal = (error) =>
  error instanceof Problem ||
  (error.status >= 400 && error.status < 500 && error.code !== "newer_game");

/**
 * Why something failed, with a Try again button if another try could succeed.
 * @param {unknown} error
 * @param {() => unknown} tryAgain
 */
export function failure(error, tryAgain) {
  return el(
    "div",
    { class: "failure" },
    el("p", { class: "problem", role: "alert" }, problemText(error)),
    !isRefusal(error) && button(t("action.tryAgain"), tryAgain, "primary"),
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
    if (!(error instanceof Error && "code" in error)) reportError(error);
    const held = [...place.childNodes];
    const tryAgain = () => {
      refill(place, ...held);
      attempt(place, signal, work);
    };
    refill(place, failure(error, tryAgain));
  }
}

/**
 * Shows that a screen is loading until `fill` has put something else there.
 * @param {import("./router.js").Screen} screen
 * @param {() => Promise<unknown>} fill
 */
export function fillLater(screen, fill) {
  screen.body.append(el("p", { class: "waiting muted", role: "status" }, t("study.loading")));
  attempt(screen.body, screen.signal, fill);
}
