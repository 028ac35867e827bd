/** Form controls, built on the browser's own inputs so that keyboards and screen readers work. */

import { el } from "./dom.js";

let groups = 0;

/**
 * @template {string} T
 * @param {string} legend
 * @param {[T, string][]} options Values and their labels.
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
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 * @param {string} [note]
 */
export function toggle(label, checked, onChange, note) {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const words = el("span", {}, label, note && el("small", { class: "muted" }, ` ${note}`));
  return el("label", { class: "switch" }, words, input);
}
