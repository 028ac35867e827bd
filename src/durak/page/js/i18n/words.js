/** Cards, moves and refusals in the reader's language. */

import { suitSign } from "../art/deck.js";
import { isLarger, ownSeat, parseMove, rankOf, suitOf } from "../cards.js";
import { el } from "../dom.js";
import { ApiError } from "../problem.js";
import { has, rich, t } from "./i18n.js";
import { levelName } from "./names.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { GameEvent } from "../connection/types.js" */

const NAME_LETTERS = 16;
const CARDS = /^(?:(?:[2-9JQKA]|10)[cdhs](?:\+|$))+$/;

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

/**
 * Russian has one word for Done when all is beaten, another when the defender takes, and a third
 * when others may still add.
 * @param {{taking: boolean, hands: unknown[]}} before
 * @param {boolean} [last] Whether nobody adds after this.
 */
export function doneWord(before, last = false) {
  if (before.taking) return "doneTaking";
  return isLarger(before) && !last ? "pass" : "done";
}

/**
 * @param {string} text
 * @param {{taking: boolean, hands: unknown[]}} [before] The scene or frame in which it is played.
 */
export function moveLabel(text, before) {
  const { kind, cards, attack } = parseMove(text);
  if (kind === "done")
    return el("span", {}, t(before ? `action.${doneWord(before)}` : "move.done"));
  const params = { cards: cardLabels(cards), attack: attack && cardLabel(attack) };
  return el("span", {}, cards.length ? rich(`move.${kind}`, params) : t("action.take"));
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

/** @param {{code: string, message?: string}} refusal */
export const refusalLabel = (refusal) =>
  wording(`error.${refusal.code}`, refusal, refusal.message ?? "");

/**
 * A string's key, or that of its wording for a room or for three seats or more, where it has one.
 * @param {{hands: unknown[], people?: unknown}} scene
 * @param {string} key
 */
export function keyAt(scene, key) {
  if (scene.people && has(`room.${key}`)) return `room.${key}`;
  return isLarger(scene) && has(`seats.${key}`) ? `seats.${key}` : key;
}

/** The letters of a text as a reader counts them, with no emoji cut in half. @param {string} text */
export const lettersOf = (text) =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((one) => one.segment) : [...text];

/** A person's name, cut to fit a sentence on a phone. @param {string} name */
export function shortName(name) {
  const letters = lettersOf(name);
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : name;
}

/** @param {number} seat At a table of three or more, each seat's computer has a given name. */
export const computerName = (seat) => t(`name.${seat}`);

/** The animal who plays a level. A host's own bot has none. @param {string | null} [level] */
export const characterName = (level) =>
  t(has(`character.${level}`) ? `character.${level}` : "seat.computer");

/** Such as "Goose · Club". A bot goes by its own name. @param {string} level */
export const opponentName = (level) =>
  has(`character.${level}`) ? `${characterName(level)} · ${levelName(level)}` : level;

/** @param {Scene} scene @param {string} [level] The computers'. */
export const seatNames = (scene, level) =>
  scene.hands.map((_, seat) => {
    if (seat === scene.seat) return t("seat.you");
    return isLarger(scene) ? computerName(seat) : characterName(level);
  });

/**
 * What a seat is doing, if anything.
 * @param {Scene} scene
 * @param {number} seat
 */
export function partOf({ out, attacker, defender, taking }, seat) {
  if (out.includes(seat)) return "out";
  if (seat === defender) return taking ? "takes" : "defends";
  return seat === attacker ? "attacks" : null;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const isPartner = (scene, seat) =>
  scene.teams && !scene.onlooker && seat !== scene.seat && seat % 2 === scene.seat % 2;

/**
 * A seat in words: its name, its number of cards and, at a larger table, its part.
 * @param {Scene} scene
 * @param {number} seat
 * @param {string[]} names
 */
export function seatLabel(scene, seat, names) {
  const mine = seat === ownSeat(scene);
  const params = { name: names[seat], count: scene.hands[seat].length };
  const held = t(mine ? "board.hand" : "board.opponent", params);
  if (!isLarger(scene)) return held;
  const part = partOf(scene, seat);
  const parts = [isPartner(scene, seat) && "partner", part && (mine ? `${part}.you` : part)];
  return [held, ...parts.filter(Boolean).map((key) => t(`part.${key}`).toLowerCase())].join(", ");
}

/**
 * @param {Exclude<GameEvent, {type: "end"}>} event
 * @param {Scene} scene
 * @param {string[]} names
 */
export function eventLabel(event, scene, names) {
  const seat = "seat" in event ? event.seat : scene.seat;
  const who = seat === ownSeat(scene) ? "you" : "other";
  /** @param {string[]} cards */
  const drawn = (cards) => cardLabels(cards, scene.trump);
  /** @type {(key: string, params?: Record<string, unknown>) => HTMLElement} */
  const say = (key, params) =>
    el("span", {}, rich(keyAt(scene, key), { name: names[seat], ...params }));
  const key = `event.${event.type}.${who}`;
  switch (event.type) {
    case "deal": {
      const suit = t(`suit.${event.trump}`);
      if (!event.shown) return say("event.deal", { suit });
      const last = names.length - 1;
      const params = { suit, name: names[last], card: cardLabel(event.shown) };
      return say(`event.shown.${last === ownSeat(scene) ? "you" : "other"}`, params);
    }
    case "lead":
      return say(`lead.${event.reason}.${who}`);
    case "defend":
      return say(key, { card: drawn([event.card]), attack: drawn([event.attack]) });
    case "show":
      return say(key, { card: drawn([event.card]) });
    case "discard":
      return say("event.discard");
    case "take":
    case "done":
    case "out":
      return say(key);
    default:
      return say(key, {
        cards: drawn(event.cards),
        count: "count" in event ? event.count : event.cards.length,
      });
  }
}

/**
 * Who was left with epaulettes, if anyone was.
 * @param {{epaulettes?: number, epaulettes_on?: number | null} | null} outcome
 * @param {string[]} names By seat.
 * @param {number} [own] The reader's seat.
 */
export function epauletteWords(outcome, names, own) {
  const { epaulettes: count, epaulettes_on: seat = null } = outcome ?? {};
  if (seat === null) return "";
  return t(`end.epaulettes.${seat === own ? "you" : "other"}`, { count, name: names[seat] });
}

/** The mark beside a tally of fools. @param {number} count */
export function epauletteCount(count) {
  const label = t("score.epaulettes", { count });
  const look = { class: "epaulette-count", role: "img", "aria-label": label, title: label };
  return count > 0 && el("span", look, count);
}

/** A failure on the device has other words where the usual ones speak of a server.
 * @param {{code: string, params?: Record<string, unknown>}} error */
export const errorKey = ({ code, params }) =>
  params?.device && has(`error.device.${code}`) ? `error.device.${code}` : `error.${code}`;

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof ApiError)) return t("error.page", { cause: String(error) });
  return spoken(wording(errorKey(error), error.params, error.message));
}
