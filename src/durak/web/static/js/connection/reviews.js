// Fetches a review a piece at a time, carrying on from whatever was kept of it.

import { getReview, putReview } from "../store/reviews.js";
import { post } from "./http.js";

/** @typedef {import("../store/reviews.js").Review} Review */

/** Yields the review as it grows; the last is whole. Each piece is kept at once, if the game is.
 * @param {{name: string, record: string, seat: number}} game @param {AbortSignal} signal
 * @param {Review | null} [soFar] for a game that is not kept, what an earlier try had reached
 * @returns {AsyncGenerator<Review>} */
export async function* reviewing({ name, record, seat }, signal, soFar = null) {
  /** @param {Review | null} before @returns {Promise<Review>} */
  async function extend(before) {
    const piece = await post(
      "api/review",
      { record, seat, marks: before?.marks ?? [] },
      { signal },
    );
    const review = { ...piece, decisions: [...(before?.decisions ?? []), ...piece.decisions] };
    putReview(name, review);
    return review;
  }

  let review = getReview(name) ?? soFar;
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
