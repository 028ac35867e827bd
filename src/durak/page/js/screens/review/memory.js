// What the player could have remembered at a decision, for trying it again long after the game.

import { sortHand } from "../../cards.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { cardLabels } from "../../i18n/words.js";

/** Whether the discards give away every card that the others hold.
 * @param {import("../../connection/types.js").Frame} frame @param {number} seat */
export const isDeducible = ({ deck_size, hands }, seat) =>
  deck_size <= 1 && hands.filter((hand, owner) => owner !== seat && hand.length).length === 1;

/** @param {import("../../connection/types.js").View} view @param {string[]} names By seat. */
export function memory({ seat, trump, known, discard }, names) {
  /** @param {string} words @param {string[]} cards */
  const line = (words, cards) =>
    cards.length > 0 && el("p", {}, words, " ", cardLabels(sortHand(cards, trump), trump));
  const lines = [
    ...known.map(
      (cards, owner) => owner !== seat && line(t("retry.known", { name: names[owner] }), cards),
    ),
    line(t("retry.discarded"), discard),
  ];
  return (
    lines.some(Boolean) && el("div", { class: "memory muted small", "aria-live": "off" }, ...lines)
  );
}
