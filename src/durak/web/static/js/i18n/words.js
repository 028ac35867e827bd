/** Cards, moves and refusals in the reader's language. */

import { suitSign } from "../art/deck.js";
import { parseMove, rankOf, suitOf } from "../cards.js";
import { ApiError } from "../connection/http.js";
import { el } from "../ui/dom.js";
import { has, rich, t } from "./i18n.js";

/** @import { GameEvent, Refusal } from "../connection/types.js" */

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

/** A space to the eye and a comma to the ear. */
const gap = () => el("span", {}, el("span", { class: "unseen" }, ","), " ");

/**
 * @param {string[]} cards
 * @param {string} [trump]
 */
export const cardLabels = (cards, trump) =>
  el("span", {}, ...cards.flatMap((card, i) => [i > 0 && gap(), cardLabel(card, trump)]));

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

/** @param {string} text */
export const moveName = (text) => spoken(moveLabel(text));

/** @param {Refusal} refusal */
export const refusalLabel = (refusal) => wording(`error.${refusal.code}`, refusal, refusal.message);

/**
 * @param {{seat: number, outcome: {fool: number | null} | null}} view Of a finished game.
 */
export function resultOf({ seat, outcome }) {
  if (outcome?.fool === null) return "drawn";
  return outcome?.fool === seat ? "fool" : "escaped";
}

/**
 * @param {GameEvent} event
 * @param {number} seat Who is "you".
 * @param {string} [trump]
 */
export function eventLabel(event, seat, trump) {
  const who = "seat" in event && event.seat !== seat ? "computer" : "you";
  /** @param {string[]} cards */
  const drawn = (cards) => cardLabels(cards, trump);
  /** @type {(key: string, params?: Record<string, unknown>) => HTMLElement} */
  const say = (key, params) => el("span", {}, rich(key, params));
  switch (event.type) {
    case "deal":
      return say("event.deal", { suit: t(`suit.${event.trump}`) });
    case "lead":
      return say(`lead.${event.reason}.${who}`);
    case "defend":
      return say(`event.defend.${who}`, {
        card: drawn([event.card]),
        attack: drawn([event.attack]),
      });
    case "discard":
      return say("event.discard");
    case "end":
      return say(`end.${resultOf({ seat, outcome: event })}`);
    case "take":
    case "done":
      return say(`event.${event.type}.${who}`);
    default: {
      const count = "count" in event ? event.count : event.cards.length;
      return say(`event.${event.type}.${who}`, { cards: drawn(event.cards), count });
    }
  }
}

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof ApiError)) return t("error.page", { cause: String(error) });
  return spoken(wording(`error.${error.code}`, error.params, error.message));
}

/** @param {number} seat At a table of three or more, each seat has a character of its own. */
export const computerName = (seat) => t(`name.${seat}`);
