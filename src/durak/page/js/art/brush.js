/** The palette and the few strokes that every drawing is made of. Each stroke is SVG markup. */

export const INK = "#2a1a18";
export const WHITE = "#fffdf6";
export const GOLD = "#efb83f";
export const OCHRE = "#c9861f";
export const RED = "#cc2a2e";
export const WINE = "#861a28";
export const BLUE = "#2d5fae";
export const ICE = "#bcd8ee";
export const GREEN = "#2f8551";
export const STEEL = "#c3ccd4";
export const SABLE = "#5e3a26";
export const SKIN = "#fbdcbd";
export const SHADE = "#a9603f";
/** The suit's own cloth, which follows the four-colour deck. */
export const CLOTH = "var(--cloth)";

/** An outlined shape. @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** A shape with no outline. @type {(d: string, fill: string) => string} */
export const patch = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = INK, width = 1.5) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline. @type {(d: string, colour: string, width: number) => string} */
export const band = (d, colour, width) => line(d, INK, width + 3) + line(d, colour, width);

/**
 * Dots along a path. They are one dashed stroke, so a hundred cost no more than one.
 * @type {(d: string, colour: string, size: number, step?: number) => string}
 */
export const dots = (d, colour, size, step = size * 1.8) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${size}" stroke-dasharray="0 ${step}"/>`;

/** A string of outlined beads. @type {(d: string, size?: number, colour?: string) => string} */
export const beads = (d, size = 4, colour = WHITE) =>
  dots(d, INK, size + 2, size + 1.2) + dots(d, colour, size, size + 1.2);

/** The path of an ellipse. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(x: number, y: number, part: string, turn?: number, scale?: number) => string} */
export const at = (x, y, part, turn = 0, scale = 1) =>
  group(`translate(${x} ${y})rotate(${turn})scale(${scale})`, part);

/** The parts and their reflection in x = 0. @type {(...parts: string[]) => string} */
export const mirror = (...parts) => parts.join("") + group("scale(-1 1)", ...parts);

/** Copies turned about the origin. @type {(angles: number[], ...parts: string[]) => string} */
export const fan = (angles, ...parts) =>
  angles.map((angle) => group(`rotate(${angle})`, ...parts)).join("");

/** The path of a drop that points up. @type {(x: number, y: number, r: number) => string} */
export const drop = (x, y, r) =>
  `M${x} ${y - 2.2 * r}q${r} ${1.2 * r} ${r} ${2.2 * r}a${r} ${r} 0 0 1 ${-2 * r} 0q0 ${-r} ${r} ${-2.2 * r}z`;

/** @type {(x: number, y: number, r: number, colour: string) => string} */
export const gem = (x, y, r, colour) =>
  shape(oval(x, y, r), colour) + patch(oval(x - r / 3, y - r / 3, r / 3.5), WHITE);

/** A six-petalled flower. @type {(x: number, y: number, r: number, petals: string, heart: string) => string} */
export const daisy = (x, y, r, petals, heart) =>
  dots(oval(x, y, r * 0.62), petals, r * 0.66, r * 0.65) + patch(oval(x, y, r * 0.3), heart);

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
