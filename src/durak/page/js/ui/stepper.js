// Buttons and a slider for walking through a list of moves.

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";

/** @param {"first" | "previous" | "next" | "last"} name @param {() => void} onclick */
export function stepButton(name, onclick, label = t(`step.${name}`)) {
  return el("button", {
    class: `button icon step ${name}`,
    "aria-label": label,
    title: label,
    onclick,
  });
}

/** Let the left and right arrows step from anywhere on the screen that does not use them itself.
 * @param {HTMLElement} body @param {(by: number) => void} step */
export function stepByArrows(body, step) {
  (body.closest("dialog") ?? body).addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken =
      event.target instanceof Element &&
      event.target.closest("textarea, input:not([type=checkbox]), [data-card]");
    if (!by || taken || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(by);
  });
}

/** @param {number} last the steps run from 0 to this @param {(step: number) => void} onStep */
export function stepper(last, onStep) {
  let current = 0;
  const slider = el("input", { type: "range", min: 0, max: last, "aria-label": t("step.slider") });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  const back = [stepButton("first", () => go(0)), stepButton("previous", () => go(current - 1))];
  const on = [stepButton("next", () => go(current + 1)), stepButton("last", () => go(last))];

  /** @param {number} step */
  function go(step) {
    current = Math.max(0, Math.min(last, step));
    slider.value = String(current);
    // Not `disabled`, which would drop the focus of someone stepping to the end by keyboard.
    for (const node of back) node.setAttribute("aria-disabled", String(current === 0));
    for (const node of on) node.setAttribute("aria-disabled", String(current === last));
    onStep(current);
  }

  return {
    element: el("div", { class: "stepper" }, ...back, slider, ...on),
    go,
    /** @param {number} by */
    move: (by) => go(current + by),
  };
}
