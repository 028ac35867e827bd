// Fetches a review a piece at a time, carrying on from whatever was kept of it, and the moves and
// lines of one decision.

import { getResult } from "../store/results.js";
import { getReview, isLatest, putReview } from "../store/reviews.js";
import { perform } from "./requests.js";

/** @typedef {import("../store/reviews.js").Review} Review */

/** Yields the review as it grows; the last is whole. Each piece is kept at once, if the game is.
 * An earlier coach's review is made again.
 * @param {{name: string, record: string, seat: number, stoodIn?: number[]}} game
 * @param {AbortSignal} signal
 * @param {Review | null} [soFar] what an earlier try had reached, where that is not kept
 * @returns {AsyncGenerator<Review>} */
export async function* reviewing({ name, record, seat, stoodIn }, signal, soFar = null) {
  const stood_in_plies = stoodIn ?? getResult(name)?.stood_in_plies;
  /** @param {Review | null} before @returns {Promise<Review>} */
  async function extend(before) {
    const asked = { record, seat, stood_in_plies, marks: before?.marks ?? [] };
    const piece = await perform("review", asked, { signal });
    const review = { ...piece, decisions: [...(before?.decisions ?? []), ...piece.decisions] };
    putReview(name, review);
    return review;
  }

  const kept = getReview(name);
  let review = kept?.summary && !isLatest(kept.summary) ? soFar : (kept ?? soFar);
  if (!review?.summary) {
    const begun = review;
    review = await extend(begun).catch((error) => {
      // Another version of the server may have begun it, in a way that this one cannot continue.
      if (begun && error.status === 422) return extend(null);
      throw error;
    });
  }
  yield review;
  while (!review.summary) {
    review = await extend(review);
    yield review;
  }
}

/** Makes a kept game's review afresh, with nothing shown on the way.
 * @param {import("../coaching/source.js").Source} source @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether the new one is by today's coach */
export async function renewReview({ name, seat, replay }, signal) {
  for await (const { summary } of reviewing({ name, seat, record: replay.record }, signal)) {
    if (summary) return isLatest(summary);
  }
  return false;
}

/** Every move at one point of a record, best first.
 * @param {{record: string, ply: number}} moment @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").RankedMove[]>} */
export const rankedMoves = async (moment, signal) =>
  (await perform("review/moves", moment, { signal })).moves;

/** The position at that point, and then after each of these moves.
 * @param {{record: string, ply: number}} moment @param {string[]} moves @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Frame[]>} */
export const lineFrames = async (moment, moves, signal) =>
  (await perform("review/line", { ...moment, moves }, { signal })).frames;
