/** The card backs other than Khokhloma, each drawn about the middle of the card. */

import { at, daisy, dots, fan, group, line, mirror, oval, patch } from "./brush.js";
import { grass } from "./khokhloma.js";

/** @type {(inset: number, fill: string, more?: string) => string} */
const field = (inset, fill, more = "") =>
  `<rect x="${inset - 46}" y="${inset - 66}" width="${92 - 2 * inset}" height="${132 - 2 * inset}" rx="3" fill="${fill}" ${more}/>`;

/** @type {(count: number) => number[]} */
const around = (count) => Array.from({ length: count }, (_, i) => (360 * i) / count);

/** A quarter, reflected both ways. @type {(...parts: string[]) => string} */
const quartered = (...parts) => mirror(...parts) + group("scale(1 -1)", mirror(...parts));

/** Cobalt roses on white porcelain. */
function gzhel() {
  const [cobalt, blue, wash, glaze] = ["#173a96", "#3f6fd1", "#a9c4ee", "#f7faff"];
  const petal = "M0 0C-13-8-11-22 0-22S13-8 0 0z";
  const edged = (/** @type {string} */ fill) =>
    `<path d="${petal}" fill="${fill}" stroke="${glaze}" stroke-width="1.1"/>`;
  const rose =
    fan(around(8), edged(cobalt)) +
    group("rotate(22)scale(.72)", fan(around(8), edged(blue))) +
    group("scale(.44)", fan(around(6), edged(wash))) +
    patch(oval(0, 0, 3), cobalt);
  const leaf =
    patch("M0 0C8-5 7-14 0-21-7-14-8-5 0 0z", cobalt) +
    patch("M0-2C5-6 5-13 0-18z", blue) +
    line("M0-1v-15", glaze, 0.7);
  return [
    field(0, cobalt),
    field(6, glaze, `stroke="${wash}" stroke-width="1.4"`),
    dots("M-43-63h86v126h-86z", glaze, 2.2, 5.3),
    quartered(
      line("M0-22C2-34 12-35 21-35s16-8 13-16-17-8-19 1", blue, 1.3),
      at(24, -47, rose, 0, 0.36),
      at(13, -17, leaf, 52, 1.1),
      at(17, -34, leaf, 112, 0.8),
      at(5, -29, grass(cobalt), 8, 0.8),
      at(23, -2, grass(blue), 56, 0.85),
      dots("M34-13v-16", cobalt, 2.4, 4.5),
    ),
    fan([0, 180], at(0, -36, leaf), patch(oval(36, 0, 2), cobalt)),
    rose,
  ].join("");
}

/** Red horses between bands of ornament, on the bare wood of a Mezen distaff. */
function mezen() {
  const [wood, ochre, soot] = ["#eec67e", "#b5301c", "#241613"];
  const horse =
    line("M-9 2-15 9l1 8M-6 3-9 11l3 6M8 2l8 2 1 7M6 3l6 6-3 7", soot, 1) +
    line("M-11-3c-9-9-5 6-12 8M-11-3c-6-5-3 8-8 12", soot, 0.9) +
    line("M4-7l-4-2M5-10l-4-3M7-13l-3-4M10-15l-1-4M13-15l1-4", soot, 0.9) +
    patch("M-12-1q0-4 5-4H3C4-13 9-18 14-15l5 8-3 1-4-4C10-6 13 4 6 4H-8q-4 0-4-5z", ochre);
  const zigzag = `M-39 0${"l3.25-5 3.25 5".repeat(12)}`;
  const border = patch(`${zigzag}z`, ochre) + line(`${zigzag}H-39M-39-6.5h78`, soot, 0.8);
  const half = [
    at(0, -51.5, border),
    mirror(at(-19, -35, horse, 0, 0.82)),
    at(0, -19.5, border, 180, 1),
    at(27, 0, patch("M0-8 8 0 0 8-8 0z", soot) + daisy(0, 0, 4.5, wood, ochre)),
    dots("M17-8v16.1", ochre, 2, 4),
  ];
  return [
    field(0, ochre),
    field(5, wood, `stroke="${soot}" stroke-width="1.2"`),
    dots("M-43.5-63.5h87v127h-87z", wood, 1.6, 4),
    fan([0, 180], ...half),
    fan(around(12), patch("M-2.5-6 0-12.5 2.5-6z", soot)),
    patch(oval(0, 0, 7), ochre),
    daisy(0, 0, 5.5, wood, soot),
  ].join("");
}

/** @type {Record<string, () => string>} */
export const BACKS = { gzhel, mezen };
