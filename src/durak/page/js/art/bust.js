/** A player at the end of a game. The fool wears the cap, and any epaulettes. */

import {
  at,
  band,
  beads,
  GOLD,
  gem,
  group,
  line,
  OCHRE,
  picture,
  RED,
  shape,
  WHITE,
} from "./brush.js";
import { bust, CAP, hasPortrait, inked } from "./portraits.js";
import "./townsfolk.js";

/** On the right of the picture: a gold board along the shoulder, and the bullion that hangs from it. */
function board() {
  const cords = [0, 1, 2, 3, 4, 5, 6].map((i) => {
    const d = `M${45 + i * 4.8} 52q${i * 0.6} 10 ${i * 0.5} ${23 - Math.abs(i - 3) * 0.9}`;
    return band(d, GOLD, 2.8) + line(d, OCHRE, 0.7);
  });
  return [
    ...cords,
    shape("M22 33 50 38c14-3 28 3 28 11s-22 11-35 3L19 42z", GOLD),
    line("M27 39l20 6q12 6 24 3", RED, 2),
    beads("M43 53q20 9 35-2", 3.4, GOLD),
    gem(24, 38, 2.6, GOLD),
  ].join("");
}

/** It stands on the origin. Only its rank makes it an epaulette, so it has no suit, and
 * neither suit's colour. @param {string} rank */
const card = (rank) =>
  `<g class="hung"><rect x="-14" y="-40" width="28" height="40" rx="3" fill="${WHITE}"/>
    <rect x="-11" y="-37" width="22" height="34" rx="1.5" fill="none" stroke="${OCHRE}" stroke-width="0.8"/>
    <text y="-13" fill="${OCHRE}" stroke="none">${rank}</text></g>`;

/**
 * The cards go to each shoulder in turn, so one card makes one epaulette.
 * @param {{face: string | null, seat?: number}} sitter
 * @param {import("./portraits.js").Mood} mood
 * @param {number} count
 * @param {string} rank
 */
export function finalBust({ face, seat }, mood, count, rank) {
  const shoulders = [1, -1].map((side, i) => {
    const cards = Math.ceil((count - i) / 2);
    if (!cards) return "";
    const places =
      cards > 1
        ? [
            [71, 47, 30],
            [52, 42, 4],
          ]
        : [[59, 45, 14]];
    const worn = places.map(([x, y, turn]) => at(side * x, y, card(rank), side * turn));
    return worn.join("") + group(`scale(${side} 1)`, board());
  });
  const body = bust(face && hasPortrait(face) ? face : "jester", mood, seat);
  const markup = inked(body + shoulders.join("") + (mood === "dismayed" ? CAP : ""));
  return picture(`bust ${mood}`, count ? "-106 -80 212 162" : "-76 -80 152 162", markup);
}
