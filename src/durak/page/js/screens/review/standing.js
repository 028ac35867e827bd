// How a second try compares with the move that was played.

/** @typedef {"same" | "found" | "equal" | "unsure" | "better" | "worse"} Standing */
/** @typedef {Pick<import("../../store/reviews.js").Decision, "move" | "score" | "best_score" | "judgement">} Judged */

/** Scores come to four places. */
const TIE = 0.00005;

/** @param {Judged} judged */
export const isSound = ({ judgement }) => judgement === "best" || judgement === "good";

/** Losses are compared, not scores, since a kept review may come from another engine's search.
 * @param {Judged} played @param {Judged} tried @returns {Standing} */
export function standing(played, tried) {
  if (tried.move === played.move) return "same";
  const gain = played.best_score - played.score - (tried.best_score - tried.score);
  if (gain < TIE) return isSound(tried) ? "equal" : "worse";
  if (isSound(tried)) return "found";
  return tried.judgement === "unsure" ? "unsure" : "better";
}
