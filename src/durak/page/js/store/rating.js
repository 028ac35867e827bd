// The player's rating. Like a score it is never stored: it is worked out from the results.
// docs/ladder.md has the method, and the matches that its figures come from.

import { firstTries } from "./daily.js";
import { allResults } from "./results.js";
import { figuresOf } from "./reviews.js";
import { LEVELS } from "./settings.js";
import { isStandard } from "./tables.js";

/** @import { Result } from "./results.js" */
/** @typedef {(typeof LEVELS)[number]} Level */

/** Each level's own rating, on Elo's scale. @type {Record<string, number>} */
export const STRENGTHS = {
  novice: 760,
  beginner: 840,
  amateur: 930,
  club: 1000,
  regular: 1070,
  veteran: 1160,
  expert: 1220,
  candidate: 1320,
  champion: 1390,
  master: 1440,
};

/** How far luck moves the odds of a game against Novice and against Master: good players waste
 * less of it. Those between are in proportion. */
const LUCK_COUNTS = [0.4, 1.2];
/** Before any game, a rating is taken to be about this far from Club's. */
const FIRST_DOUBT = 250;
/** Players improve, so a game counts half once so many have followed it. */
const HALF_LIFE = 100;
/** A rating is unsure while its margin is wider than this. */
const SETTLED_MARGIN = 110;
/** The last opponent stays suggested while the rating is this near to theirs, or within half of
 * its margin, so that an unsure rating does not change its advice at every game. */
const NEAR_ENOUGH = 60;

const ELO = Math.LN10 / 400;
/** The true rating is within so many standard deviations nine times in ten. */
const NINE_IN_TEN = 1.645;
const SCORES = { escaped: 1, drawn: 0.5, fool: 0 };
const RATINGS = Array.from({ length: 111 }, (_, step) => 20 * step);

/** @param {Result[]} results newest first */
export function ratedGames(results = allResults()) {
  const tries = firstTries(results);
  return results.filter(
    (result) =>
      result.scored &&
      !result.assisted &&
      isStandard(result) &&
      Object.hasOwn(STRENGTHS, result.level) &&
      (!result.daily || tries.get(result.daily) === result),
  );
}

/** @param {{id: string}} game */
export const isRated = ({ id }) => ratedGames().some((result) => result.id === id);

/**
 * The log of the odds of escaping. Where the luck is known, what is left of the game is more
 * a matter of skill, so the gap between the players counts for more.
 * @param {Result} result
 * @returns {(rating: number) => number}
 */
function oddsIn(result) {
  const opponent = STRENGTHS[result.level];
  const cards = figuresOf(result)?.cards;
  if (cards === undefined) return (rating) => ELO * (rating - opponent);
  const height = (opponent - STRENGTHS.novice) / (STRENGTHS.master - STRENGTHS.novice);
  const counts = LUCK_COUNTS[0] + height * (LUCK_COUNTS[1] - LUCK_COUNTS[0]);
  const share = Math.min(0.99, Math.max(0.01, cards));
  const luck = counts * Math.log(share / (1 - share));
  const sharper = Math.hypot(1, counts);
  return (rating) => sharper * ELO * (rating - opponent) + luck;
}

/** The level whose strength is nearest. @param {number} value */
export const levelAt = (value) =>
  LEVELS.reduce((best, level) =>
    Math.abs(STRENGTHS[level] - value) < Math.abs(STRENGTHS[best] - value) ? level : best,
  );

/**
 * The mean of all ratings, each weighed by how likely it makes these results.
 * @param {Result[]} games rated, and newest first
 * @returns {{value: number, margin: number, unsure: boolean, games: number, suggested: Level}}
 */
export function rating(games = ratedGames()) {
  const logs = RATINGS.map((each) => -(((each - STRENGTHS.club) / FIRST_DOUBT) ** 2) / 2);
  for (const [age, result] of games.slice(0, 10 * HALF_LIFE).entries()) {
    const [oddsAt, weight] = [oddsIn(result), 0.5 ** (age / HALF_LIFE)];
    for (const [i, each] of RATINGS.entries()) {
      const odds = oddsAt(each);
      logs[i] += weight * (SCORES[result.outcome] * odds - Math.log1p(Math.exp(odds)));
    }
  }
  const likeliest = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - likeliest));
  /** @param {(rating: number) => number} figure */
  const sum = (figure) => RATINGS.reduce((total, each, i) => total + weights[i] * figure(each), 0);
  const all = sum(() => 1);
  const value = Math.round(sum((each) => each) / all);
  const margin = Math.round(NINE_IN_TEN * Math.sqrt(sum((each) => (each - value) ** 2) / all));
  const last = /** @type {Level | undefined} */ (games.find((result) => !result.daily)?.level);
  const stays = last && Math.abs(STRENGTHS[last] - value) <= Math.max(NEAR_ENOUGH, margin / 2);
  const suggested = stays ? last : levelAt(value);
  return { value, margin, unsure: margin > SETTLED_MARGIN, games: games.length, suggested };
}
