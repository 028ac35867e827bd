// A line chart that stretches to its box. Only the line is SVG, so dots and labels keep their shape.

import { el } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @typedef {object} Plot every x and y runs from 0 to 1, y upwards
 * @property {[number, number][]} line
 * @property {{x: number, y: number, kind: string}[]} dots
 * @property {string[]} ticks labels for evenly spaced levels, from the top
 * @property {number} [cursor] the x of an upright line
 * @property {number} [base] the level from which the line is filled
 */

/** @param {string} tag @param {Record<string, string>} attributes @param {Element[]} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {HTMLElement} node @param {number} x @param {number} y */
function place(node, x, y) {
  node.style.left = `${x * 100}%`;
  node.style.top = `${(1 - y) * 100}%`;
  return node;
}

/** The x of item `index` when `count` items are spread across a chart.
 * @param {number} index @param {number} count */
export function spread(index, count) {
  return count > 1 ? index / (count - 1) : 0.5;
}

/** A picture only: whoever shows it also gives its figures in words. @param {Plot} plot */
export function chart({ line, dots, ticks, cursor, base = 0 }) {
  /** @param {[number, number][]} points */
  const text = (points) => points.map(([x, y]) => `${x},${1 - y}`).join(" ");
  /** @param {[number, number] | undefined} point @returns {[number, number]} */
  const foot = (point) => [point?.[0] ?? 0, base];
  const area = text([foot(line[0]), ...line, foot(line.at(-1))]);
  const drawing = shape(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    shape("polygon", { class: "chart-area", points: area }),
    shape("polyline", { class: "chart-line", points: text(line) }),
  );
  const levels = ticks.map((label, index) =>
    place(
      el("div", { class: "chart-tick" }, el("span", {}, label)),
      0,
      1 - spread(index, ticks.length),
    ),
  );
  const marks = dots.map(({ x, y, kind }) =>
    place(el("span", { class: `chart-dot ${kind}` }), x, y),
  );
  const upright = cursor !== undefined && place(el("div", { class: "chart-cursor" }), cursor, 1);
  return el(
    "div",
    { class: "chart", "aria-hidden": "true" },
    ...levels,
    drawing,
    upright,
    ...marks,
  );
}
