/** Cards, moves and refusals in the reader's language. */

import { ApiError } from "./api.js";
import { suitSign } from "./art/deck.js";
import { parseMove, rankOf, suitOf } from "./cards.js";
import { el } from "./dom.js";
import { has, rich, t } from "./i18n.js";

const CARDS = /^(?:(?:[6-9JQKA]|10)[cdhs](?:\+|$))+$/;

/**
 * @param {string} card
 * @param {string} [trump]
 */
export function cardName(card, trump) {
  const name = t("card.name", { rank: t(`rank.${rankOf(card)}`), suit: t(`of.${suitOf(card)}`) });
  return suitOf(card) === trump ? t("card.trump", { name }) : name;
}

/**
 * A card inside a sentence: seen as a rank and a suit, spoken by its name.
 * @param {string} card
 * @param {string} [trump]
 */
export function cardLabel(card, trump) {
  const rank = rankOf(card);
  return el(
    "span",
    { class: `card-label suit-${suitOf(card)}`, role: "img", "aria-label": cardName(card, trump) },
    has(`index.${rank}`) ? t(`index.${rank}`) : rank,
    suitSign(suitOf(card)),
  );
}

/**
 * @param {string[]} cards
 * @param {string} [trump]
 */
export const cardLabels = (cards, trump) =>
  el("span", {}, ...cards.flatMap((card, i) => [i > 0 && " ", cardLabel(card, trump)]));

/** @param {string} text */
export function moveLabel(text) {
  const { kind, cards, attack } = parseMove(text);
  const params = { cards: cardLabels(cards), attack: attack && cardLabel(attack) };
  return el("span", {}, cards.length ? rich(`move.${kind}`, params) : t(`action.${kind}`));
}

/**
 * What a screen reader would say for something built from the labels above.
 * @param {Node} node
 * @returns {string}
 */
export function spoken(node) {
  const label = node instanceof Element && node.getAttribute("aria-label");
  if (label) return label;
  return node.hasChildNodes() ? [...node.childNodes].map(spoken).join("") : (node.nodeValue ?? "");
}

/**
 * Words a code from the server, drawing any cards among its parameters.
 * @param {string} key
 * @param {Record<string, unknown>} params
 * @param {string} english Stands in for a code that is newer than this page.
 * @returns {Node}
 */
export function wording(key, params, english) {
  if (!has(key)) return document.createTextNode(english);
  const drawn = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === "string" && CARDS.test(value) ? cardLabels(value.split("+")) : value,
  ]);
  return el("span", {}, rich(key, Object.fromEntries(drawn)));
}

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof ApiError)) return t("error.page", { cause: String(error) });
  return spoken(wording(`error.${error.code}`, error.params, error.message));
}
