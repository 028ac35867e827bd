/** Form controls, built on the browser's own inputs so that keyboards and screen readers work. */

import { el } from "../dom.js";
import { keptPlace } from "./trail.js";

let groups = 0;

/**
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, string | Node][]} options Values and their labels.
 * @param {T} current
 * @param {(value: T) => void} onChange
 */
export function segmented(legend, options, current, onChange) {
  const name = `choice-${groups++}`;
  const labels = options.map(([value, label]) => {
    const checked = value === current;
    const onchange = () => onChange(value);
    const input = el("input", { type: "radio", name, value, checked, onchange });
    return el("label", {}, input, el("span", {}, label));
  });
  return el("fieldset", { class: "segmented" }, el("legend", {}, legend), ...labels);
}

/**
 * For more choices, or longer ones, than fit side by side.
 * @param {string} label
 * @param {[string, string][]} options Values and their labels.
 * @param {string} current
 * @param {(value: string) => void} onChange
 */
export function dropdown(label, options, current, onChange) {
  const select = el(
    "select",
    { onchange: () => onChange(select.value) },
    ...options.map(([value, text]) => el("option", { value, selected: value === current }, text)),
  );
  return el("label", { class: "field" }, el("b", {}, label), select);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 * @param {string} [note]
 */
export function toggle(label, checked, onChange, note) {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const words = el("span", {}, label, " ", note && el("small", { class: "muted" }, note));
  return el("label", { class: "switch" }, words, input);
}

/**
 * A part of a screen that is folded away until wanted, and stays as it was left.
 * @param {import("./router.js").Screen} screen
 * @param {string} name Unique on the screen.
 * @param {string | Node} title
 * @param {import("../dom.js").Child[]} children
 */
export function fold(screen, name, title, ...children) {
  const element = el(
    "details",
    { class: "fold", "data-fold": name, open: keptPlace()[name] === true },
    el("summary", {}, title),
    el("div", { class: "stack" }, ...children),
  );
  onFolding(element, () => screen.keepPlace({ [name]: element.open }));
  return element;
}

/**
 * The browser's own `toggle` event is queued, so a reload can overtake it. This is told at once.
 * @param {HTMLDetailsElement} details
 * @param {() => void} listener Hears of each opening and closing.
 */
export function onFolding(details, listener) {
  new MutationObserver(listener).observe(details, { attributeFilter: ["open"] });
}
