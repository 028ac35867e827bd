// Why one move is better than another, in the reader's language.

import { isLarger, parseMove } from "../cards.js";
import { el } from "../dom.js";
import { has, language, rich, t } from "../i18n/i18n.js";
import { cardLabels, doneWord, moveLabel, wording } from "../i18n/words.js";
import { isMove } from "../store/reviews.js";

/** @typedef {{taking: boolean, hands: unknown[]}} Before The frame or scene in which a move is played. */

const HEAD_TO_HEAD = { taking: false, hands: [[], []] };

/** What a reason's two figures count, by the word in its code. Any other counts times in ten.
 * @param {string} code */
const unitOf = (code) => code.match(/cards|trumps/)?.[0] ?? "times";

/** @param {string} key @param {unknown} count */
function amount(key, count) {
  const format = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 });
  return t(`amount.${key}`, { count, number: format.format(Number(count)) });
}

/** A move as part of a sentence. Two defences of one attack differ only in their cards.
 * @param {string} text @param {string} rival @param {Before} before */
function inSentence(text, rival, before) {
  const { kind, cards, attack } = parseMove(text);
  if (kind === "attack" || (attack && attack === parseMove(rival).attack)) return cardLabels(cards);
  if (kind === "defend") return moveLabel(text);
  const key = `phrase.${kind === "done" ? doneWord(before) : kind}`;
  return el("span", {}, rich(key, { cards: cardLabels(cards) }));
}

/** A sentence may begin with a move, such as "taking". @param {Node} sentence */
function capitalised(sentence) {
  const texts = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()?.nodeValue === "");
  const first = texts.currentNode;
  first.nodeValue = first.nodeValue?.replace(/^./, (letter) => letter.toUpperCase()) ?? null;
  return sentence;
}

/**
 * @param {import("../store/reviews.js").Reason} reason
 * @param {{before?: Before, best?: string}} [context] `best` is the move that the reason speaks
 *   for, which the simplest reasons leave out.
 * @returns {Node}
 */
export function reasonWords({ code, params, text = "" }, { before = HEAD_TO_HEAD, best } = {}) {
  const key = `reason.${code}`;
  // Kept reviews hold reasons that the coach no longer gives.
  if (!has(key)) return wording(`better.${code}`, params, text);
  const sides = [
    [params.move ?? best, params.a],
    [params.other, params.b],
  ].map(([text, figure]) => [isMove(text) ? text : "", figure]);
  // Two figures read the same either way round, and "0 times in 10" makes a poor beginning.
  const [[move, a], [other, b]] = params.a === 0 ? sides.reverse() : sides;
  const table = isLarger(before) ? "larger" : "two";
  const unit = unitOf(code);
  const words = {
    ...params,
    move: move ? inSentence(move, other, before) : t("phrase.best"),
    other: other && inSentence(other, move, before),
    a: amount(unit, a),
    b: amount(unit === "times" ? "inTen" : unit, b),
    who: t(`who.${table}`),
    side: t(`side.${table}`),
  };
  return capitalised(wording(key, words, text));
}
