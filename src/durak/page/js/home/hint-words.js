/** What a hint says. It is fetched with the first hint. */

import { parseMove } from "../cards.js";
import { isDraw } from "../coaching/judgement.js";
import { inSentence, namedIn, reasonWords } from "../coaching/reasons.js";
import { el } from "../dom.js";
import { has, rich, t } from "../i18n/i18n.js";
import { keyAt, moveLabel } from "../i18n/words.js";
import { chances } from "../ui/figures.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Hint } from "../connection/types.js" */

/** The reason, after the move that it answers if it does not name that itself.
 * @param {Hint} hint @param {Scene} scene */
function why({ move, reason, instead }, scene) {
  if (!reason) return null;
  // A reason that sets no two moves side by side has shorter words here.
  const key = keyAt(scene, `hint.${reason.code}`);
  if (has(key)) return el("span", {}, t(key));
  const words = reasonWords(reason, { before: scene, best: move });
  const { cards } = parseMove(instead ?? "");
  const named = namedIn(words);
  if (!instead || !cards.length || cards.some((card) => card in named)) return words;
  return el("span", {}, rich("hint.not", { other: inSentence(instead, move, scene) }), " ", words);
}

/** One move that is about as good, unless the reason says so already.
 * @param {Hint} hint @param {Scene} scene */
function equal({ move, as_good: [other], reason }, scene) {
  if (!other || reason?.code === "no_need") return null;
  return el("span", {}, rich("hint.asGood", { other: inSentence(other, move, scene) }));
}

/** @param {Hint} hint @param {Scene} scene */
export const hintMarks = (hint, scene) => namedIn(why(hint, scene));

/** @param {Hint} hint @param {Scene} scene */
export function hintWords(hint, scene) {
  const { move, score, proven } = hint;
  const params = { move: moveLabel(move, scene), chances: chances(score, proven) };
  const how = parseMove(move).cards.length > 1 && t("hint.together");
  const more = [why(hint, scene), equal(hint, scene), how].filter(Boolean);
  const outlook = isDraw(score, proven) ? "draw" : proven ? "proven" : "chances";
  return el(
    "span",
    { class: "advice" },
    rich(`hint.${outlook}`, params),
    more.length > 0 && el("small", {}, ...more.flatMap((part) => [" ", part])),
  );
}
