// The offer to review the latest games that today's coach has not reviewed.

import { reviewing } from "../connection/reviews.js";
import { button, el, refill } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { namesAfter } from "../store/entries.js";
import { LATEST_GAMES } from "../store/errors.js";
import { getRecord } from "../store/results.js";
import { figuresOf, isLatest, storedReview } from "../store/reviews.js";
import { attempt } from "../ui/failure.js";

const AT_ONCE = 10;

/** @param {string} id */
function isOutdated(id) {
  const review = storedReview(id);
  return review !== null && !isLatest(review.summary);
}

/** @param {import("../store/results.js").Result[]} results newest first
 * @param {AbortSignal} signal @param {() => void} onDone */
export function backlogOffer(results, signal, onDone) {
  const kept = new Set(namesAfter("record."));
  const games = results
    .filter(({ id }) => kept.has(id))
    .filter((result, age) => !figuresOf(result) || (age < LATEST_GAMES && isOutdated(result.id)))
    .slice(0, AT_ONCE)
    .map(({ id, seat }) => ({ name: id, seat, record: getRecord(id) ?? "" }));
  if (!games.length) return null;
  const place = el("div", { class: "stack" });
  const working = t("backlog.reviewing");
  const bar = el("progress", { max: games.length, value: 0, "aria-label": working });
  const review = () =>
    attempt(place, signal, async () => {
      refill(place, el("p", { role: "status" }, working), bar);
      for (const [index, game] of games.entries()) {
        for await (const { decisions, total } of reviewing(game, signal)) {
          bar.value = index + decisions.length / (total + 1);
        }
      }
      onDone();
    });
  place.append(
    el("div", { class: "row" }, button(t("backlog.review", { count: games.length }), review)),
  );
  return place;
}
