// The errors and habits of the latest reviewed games, and what each kind of error has cost.

import { namesAfter } from "./entries.js";
import { getReview, isCurrent } from "./reviews.js";

/** @import { Result } from "./results.js" */
/** @import { Decision } from "./reviews.js" */
/** @typedef {{game: Result, decision: Decision, loss: number}} PlayedError */

/** Older habits say little of today's play, and each game's review has to be read. */
export const LATEST_GAMES = 100;
/** As in accuracy: an endgame's losses are all or nothing, and would swamp every other kind. */
export const LOSS_CAP = 0.2;

/**
 * @param {Result[]} results newest first
 * @returns {{games: number, errors: PlayedError[], slips: PlayedError[]}} the newest game's first,
 *   and the costliest first within a game. `slips` has the errors, and the examples of each habit.
 */
export function errorsIn(results) {
  const [records, reviews] = ["record.", "review."].map((start) => new Set(namesAfter(start)));
  const reviewed = results
    .filter(({ id, figures }) => figures && records.has(id) && reviews.has(id))
    .slice(0, LATEST_GAMES)
    .flatMap((game) => {
      const review = getReview(game.id);
      return review && isCurrent(review.summary) ? { game, review } : [];
    });
  // A game played on from another repeats its moves, and their errors stay the first game's.
  const seen = new Set();
  /** @param {Decision} decision */
  const isNew = ({ ply, move, best, score, best_score }) => {
    const key = [ply, move, best, score, best_score].join();
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const byGame = reviewed.reverse().map(({ game, review }) => {
    const examples = review.summary?.habits?.flatMap(({ plies }) => plies) ?? [];
    return review.decisions
      .filter(({ grade, ply }) => grade || examples.includes(ply))
      .filter((decision) => isNew(decision) || game.scored || game.friends)
      .map((decision) => ({ game, decision, loss: decision.best_score - decision.score }))
      .sort((a, b) => b.loss - a.loss);
  });
  const slips = byGame.reverse().flat();
  return { games: reviewed.length, errors: slips.filter(({ decision }) => decision.grade), slips };
}

/** The costliest kind first, each with its costliest error first. @param {PlayedError[]} errors */
export function byKind(errors) {
  /** @type {Map<string, {kind: string, loss: number, errors: PlayedError[]}>} */
  const kinds = new Map();
  for (const error of [...errors].sort((a, b) => b.loss - a.loss)) {
    const kind = error.decision.slip;
    if (!kind) continue;
    const group = kinds.get(kind) ?? { kind, loss: 0, errors: [] };
    group.loss += Math.min(error.loss, LOSS_CAP);
    group.errors.push(error);
    kinds.set(kind, group);
  }
  return [...kinds.values()].sort((a, b) => b.loss - a.loss);
}
