// Why one move is better than another, in the reader's language, and the cards that this names.

import { isLarger, parseMove } from "../cards.js";
import { el } from "../dom.js";
import { has, language, rich, t } from "../i18n/i18n.js";
import { cardLabel, doneWord, wording } from "../i18n/words.js";
import { isMove } from "../store/reviews.js";

/** @typedef {{taking: boolean, hands: unknown[]}} Before The frame or scene in which a move is played. */

const HEAD_TO_HEAD = { taking: false, hands: [[], []] };
const CARDS = ["card", "cards", "attack", "cheap", "threat", "beaters"];
/** Of these parameters' cards any one will do. */
const ALTERNATIVES = ["threat", "beaters"];

/** @param {string[]} cards @param {Intl.ListFormatType} [type] */
function listed(cards, type = "conjunction") {
  const parts = new Intl.ListFormat(language(), { type }).formatToParts(cards);
  const drawn = parts.map(({ type, value }) =>
    type === "element" ? el("span", { "data-named": value }, cardLabel(value)) : value,
  );
  return el("span", {}, ...drawn);
}

/** A move as part of a sentence. A defence names its attack only if its rival lays the same card.
 * @param {string} text @param {string} rival @param {Before} before */
export function inSentence(text, rival, before) {
  const { kind, cards, attack } = parseMove(text);
  const plain = kind === "attack" || (attack && !parseMove(rival).cards.includes(cards[0]));
  const key = plain ? "cards" : kind === "done" ? doneWord(before) : kind;
  const params = { cards: listed(cards), attack: attack && listed([attack]) };
  return el("span", {}, rich(`phrase.${key}`, params));
}

/** A sentence may begin with a move, such as "taking". @param {Node} sentence */
function capitalised(sentence) {
  const texts = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()?.nodeValue === "");
  const first = texts.currentNode;
  first.nodeValue = first.nodeValue?.replace(/^./, (letter) => letter.toUpperCase()) ?? null;
  return sentence;
}

/** The sentence that says who may hold a reason's `threat`. @param {Record<string, any>} params */
const oddsKey = ({ chance, threat }) =>
  `odds.${chance === 10 ? "held" : String(threat).includes("+") ? "any" : "one"}`;

/**
 * @param {import("../store/reviews.js").Reason} reason
 * @param {{before?: Before, best?: string}} [context] `best` is the move that the reason speaks
 *   for, which the simplest reasons leave out.
 * @returns {Node}
 */
export function reasonWords({ code, params, text = "" }, { before = HEAD_TO_HEAD, best } = {}) {
  const key = `reason.${code}`;
  // The first coach's reasons, in kept reviews.
  if (!has(key)) return wording(`better.${code}`, params, text);
  const [move, other] = [params.move ?? best, params.other].map((one) => (isMove(one) ? one : ""));
  /** @param {string} part */
  const seated = (part) => (isLarger(before) ? part : "two");
  /** Each sentence needs elements of its own. */
  const words = () => ({
    ...params,
    ...Object.fromEntries([
      ...["opponent", "defender", "next"].map((part) => [part, t(`person.${seated(part)}`)]),
      ...CARDS.filter((name) => isMove(params[name])).map((name) => {
        const type = ALTERNATIVES.includes(name) ? "disjunction" : "conjunction";
        return [name, listed(params[name].split("+"), type)];
      }),
    ]),
    move: move ? inSentence(move, other, before) : t("phrase.best"),
    other: other && inSentence(other, move, before),
    holder: t(`holder.${seated(params.holder)}`),
    times: t("odds.times", { count: params.chance }),
  });
  /** @param {string} name */
  const sentence = (name) => capitalised(el("span", {}, rich(name, words())));
  return el("span", {}, ...(params.threat ? [sentence(oddsKey(params)), " "] : []), sentence(key));
}

/** Marks for the cards that some words name. The board rings those that lie face up.
 * @param {Node | null | false} words @returns {Record<string, string>} */
export function namedIn(words) {
  const labels = words instanceof Element ? [...words.querySelectorAll("[data-named]")] : [];
  return Object.fromEntries(labels.map((label) => [label.getAttribute("data-named"), "named"]));
}
