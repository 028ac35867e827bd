/** The palette and the few strokes that every drawing is made of. Each returns SVG markup. */

export const INK = "#2a1c1a";
export const GOLD = "#e9b23c";
export const RED = "#c5282c";

/**
 * Turn our own markup into an element that assistive technology skips.
 * @param {string} className
 * @param {string} viewBox
 * @param {string} markup
 * @returns {SVGSVGElement}
 */
export function picture(className, viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}
