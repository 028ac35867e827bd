/** A player's head and shoulders when a game is over, for an ending or a replay. */

import { RANKS, SUITS } from "../cards.js";
import { el } from "../dom.js";
import { loadCss, onDemand } from "../loader.js";
import { moodAtEnd } from "./faces.js";

/**
 * The drawing is fetched when first needed.
 * @param {number} seat
 * @param {import("../connection/types.js").Outcome} outcome
 * @param {number} pack
 * @param {(string | null)[]} faces By seat.
 */
export function figureOf(seat, { fools, epaulettes, epaulettes_on }, pack, faces) {
  const rank = RANKS[RANKS.length - pack / SUITS.length];
  const sitter = { face: faces[seat], seat: faces.length > 2 ? seat : undefined };
  const worn = seat === epaulettes_on ? epaulettes : 0;
  const frame = el("div", { class: "figure", "aria-hidden": "true" });
  Promise.all([onDemand(() => import("../art/bust.js")), loadCss("figure")]).then(
    ([{ finalBust }]) => frame.append(finalBust(sitter, moodAtEnd(seat, fools), worn, rank)),
    // The words beside it say the same.
    () => frame.remove(),
  );
  return frame;
}
