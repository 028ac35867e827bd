// Small pieces that the history, replay, review, puzzle and statistics screens share.

import { has, loadStrings, t } from "../i18n/i18n.js";
import { errorText, spoken, wording } from "../i18n/words.js";
import { el, loadCss, setChildren } from "./dom.js";

/** Load the shared words and styles, and a screen's own. @param {string} area
 * @param {string[]} sheets any further style sheets */
export function loadArea(area, ...sheets) {
  const areas = ["study", area];
  return Promise.all([...areas.map(loadStrings), ...[...areas, ...sheets].map(loadCss)]);
}

/** @param {Node | string} label @param {() => unknown} onclick @param {string} [kind] */
export function button(label, onclick, kind = "") {
  return el("button", { class: `button ${kind}`, type: "button", onclick }, label);
}

/** Why something failed, with the line when the fault is in a record. @param {any} error */
export function problemText(error) {
  const { code, params = {} } = error;
  if (!has(`error.${code}`)) return errorText(error);
  const cause = spoken(wording(`error.${code}`, params, ""));
  return params.line ? t("study.line", { line: params.line, cause }) : cause;
}

/** Run a request on behalf of a screen, and show in `place` why it failed, if it does.
 * @param {HTMLElement} place @param {AbortSignal} signal @param {() => Promise<unknown>} work */
export async function attempt(place, signal, work) {
  try {
    await work();
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Error && "code" in error)) throw error;
    place.replaceChildren(el("p", { class: "problem", role: "alert" }, problemText(error)));
  }
}

/** Show that a screen is loading until `fill` has put something else there.
 * @param {import("./router.js").Screen} screen @param {() => Promise<unknown>} fill */
export function fillLater(screen, fill) {
  screen.body.append(el("p", { class: "waiting muted", role: "status" }, t("study.loading")));
  attempt(screen.body, screen.signal, fill);
}

/** Replace what `place` holds. Focus that was inside goes to its first button instead of being lost.
 * @param {HTMLElement} place @param {import("./dom.js").Child[]} children */
export function refill(place, ...children) {
  const hadFocus = place.contains(document.activeElement);
  setChildren(place, ...children);
  if (!hadFocus) return;
  place.tabIndex = -1;
  (place.querySelector("button") ?? place).focus({ preventScroll: true });
}

/** @param {{transfer?: boolean}} rules */
export function variantName({ transfer }) {
  return t(transfer ? "variant.transfer" : "variant.throwIn");
}
