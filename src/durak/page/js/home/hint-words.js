/** What a hint says. It is fetched with the first hint. */

import { parseMove } from "../cards.js";
import { isDraw } from "../coaching/judgement.js";
import { reasonWords } from "../coaching/reasons.js";
import { el } from "../dom.js";
import { has, rich, t } from "../i18n/i18n.js";
import { keyAt, moveLabel, wording } from "../i18n/words.js";
import { chances } from "../ui/figures.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Hint, Reason } from "../connection/types.js" */

/** A reason that sets no two moves side by side has shorter words here.
 * @param {Reason} reason @param {string} best @param {Scene} scene */
function why(reason, best, scene) {
  const key = keyAt(scene, `hint.${reason.code}`);
  return has(key) ? wording(key, reason.params, "") : reasonWords(reason, { before: scene, best });
}

/** @param {Hint} hint @param {Scene} scene */
export function hintWords({ move, score, proven, reason }, scene) {
  const params = { move: moveLabel(move, scene), chances: chances(score, proven) };
  const because = reason && why(reason, move, scene);
  const how = parseMove(move).cards.length > 1 && ` ${t("hint.together")}`;
  const outlook = isDraw(score, proven) ? "draw" : proven ? "proven" : "chances";
  return el(
    "span",
    { class: "advice" },
    rich(`hint.${outlook}`, params),
    (because || how) && el("small", {}, " ", because, how),
  );
}
