/** The help's illustrations, laid out with the real cards. Hearts are trumps in all of them. */

import { cardFace } from "../../art/deck.js";
import { suitOf } from "../../cards.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { cardName } from "../../i18n/words.js";

const TRUMP = "h";

/** @param {string} card */
function drawCard(card) {
  const look = suitOf(card) === TRUMP ? "help-card help-trump" : "help-card";
  return el(
    "span",
    { class: look, role: "img", "aria-label": cardName(card, TRUMP) },
    cardFace(card),
  );
}

/**
 * @param {string} caption its key under `help.figure`
 * @param {string} cards a fan, such as "6s 7s", or an attack and the card laid on it, "7s/9s"
 */
export function figure(caption, cards) {
  const drawn = cards.split(/[ /]/).map(drawCard);
  const fan = drawn.length > 3 ? "help-fan long" : "help-fan";
  return el(
    "figure",
    {},
    el("div", { class: cards.includes("/") ? "help-pair" : fan }, ...drawn),
    el("figcaption", {}, t(`help.figure.${caption}`)),
  );
}
