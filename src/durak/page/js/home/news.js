/** What an ending has to add: where the rating now stands, or the way to the day's comparison. */

import { faceOf } from "../board/faces.js";
import { button, el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { ratingLine } from "../i18n/rating-words.js";
import { ratedGames, rating, STRENGTHS } from "../store/rating.js";
import { go } from "../ui/router.js";
import { newGame } from "./dealing.js";
import { chooseLevel, nextLevel } from "./opponent.js";

/** One result says too little to send anyone to another opponent. */
const GAMES_BEFORE_SUGGESTING = 3;

/** A fool is never sent up the ladder, nor a player who escaped down it.
 * @param {import("../store/results.js").Outcome} outcome */
function suggestion(outcome) {
  const { suggested, games } = rating();
  const step = STRENGTHS[suggested] - STRENGTHS[nextLevel()];
  const fits = (step > 0 && outcome !== "fool") || (step < 0 && outcome !== "escaped");
  if (games < GAMES_BEFORE_SUGGESTING || !fits) return null;
  const element = button(t(`news.try.${suggested}`), () => {
    chooseLevel(suggested);
    newGame();
  });
  element.prepend(faceOf({ face: suggested }));
  return element;
}

/** @param {import("../connection/types.js").Reply["game"]} game It has been counted. */
export async function newsOf({ id, daily }) {
  // The change that the line gives is the latest game's.
  const [latest] = ratedGames();
  const line = latest?.id === id ? await ratingLine({ change: true }) : "";
  const next = daily
    ? button(t("news.daily"), () => go("daily", daily))
    : line && suggestion(latest.outcome);
  return { line, parts: [line && el("p", {}, line), next].filter(Boolean) };
}
