/** The picture of a fool with epaulettes, for an ending or a replay. It is fetched when first needed. */

import { RANKS, SUITS } from "../cards.js";
import { el } from "../dom.js";
import { loadCss, onDemand } from "../loader.js";

/**
 * @param {{epaulettes?: number, epaulettes_on?: number | null} | null} outcome
 * @param {number} pack
 * @param {(seat: number) => boolean} hasPortrait Whether a seat is one of the named computers.
 */
export function epaulettePicture(outcome, pack, hasPortrait) {
  const { epaulettes = 0, epaulettes_on: fool = null } = outcome ?? {};
  if (fool === null) return null;
  const rank = RANKS[RANKS.length - pack / SUITS.length];
  const frame = el("div", { class: "epaulettes", "aria-hidden": "true" });
  Promise.all([onDemand(() => import("../art/epaulettes.js")), loadCss("epaulettes")]).then(
    ([{ foolWearing }]) =>
      frame.append(foolWearing(epaulettes, rank, hasPortrait(fool) ? fool : null)),
    // The words beside it say the same.
    () => frame.remove(),
  );
  return frame;
}
