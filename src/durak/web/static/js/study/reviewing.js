// Fetches a review a piece at a time, carrying on from whatever was kept of it.

import { post } from "../api.js";
import { getReview, putReview } from "../store/reviews.js";

/** @typedef {import("../store/reviews.js").Review} Review */

/** Yields the review as it grows; the last is whole. Each piece is kept at once, if the game is.
 * @param {{name: string, record: string, seat: number}} game @param {AbortSignal} signal
 * @returns {AsyncGenerator<Review>} */
export async function* reviewing({ name, record, seat }, signal) {
  let review = getReview(name);
  if (review) yield review;
  while (!review?.summary) {
    /** @type {Review} */
    const piece = await post(
      "api/review",
      { record, seat, marks: review?.marks ?? [] },
      { signal },
    );
    review = { ...piece, decisions: [...(review?.decisions ?? []), ...piece.decisions] };
    putReview(name, review);
    yield review;
  }
}
