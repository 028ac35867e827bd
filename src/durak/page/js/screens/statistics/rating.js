// The rating, and where it stands among the levels.

import { faceOf } from "../../board/faces.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { opponentName } from "../../i18n/words.js";
import { rating, STRENGTHS } from "../../store/rating.js";
import { LEVELS } from "../../store/settings.js";
import { fold } from "../../ui/fields.js";

/** From the top, with the player on a rung of their own.
 * @param {ReturnType<typeof rating>} rated */
function ladder({ value, games }) {
  const rungs = LEVELS.map((level) => ({
    face: /** @type {string | null} */ (level),
    name: opponentName(level),
    at: STRENGTHS[level],
  }));
  if (games) rungs.push({ face: null, name: t("stats.you"), at: value });
  const rows = rungs
    .sort((a, b) => b.at - a.at)
    .map(({ face, name, at }) =>
      el(
        "li",
        { class: face ? "" : "own" },
        face && faceOf({ face }),
        el("span", {}, name),
        " ",
        el("span", {}, String(at)),
      ),
    );
  return el("ol", { class: "strengths" }, ...rows);
}

/** @param {ReturnType<typeof rating>} rated */
function standing({ value, margin, unsure, games, suggested }) {
  if (!games) return [el("p", {}, t("stats.unrated"))];
  const [low, high] = [value - margin, value + margin].map((end) => 10 * Math.round(end / 10));
  return [
    el(
      "p",
      { class: "rating-figure" },
      el("b", {}, String(value)),
      " ",
      unsure && el("span", { class: "muted" }, t("stats.unsure")),
    ),
    el("p", {}, t("stats.range", { count: games, low, high })),
    el("p", {}, t("stats.suggested", { level: opponentName(suggested) })),
  ];
}

/** @param {import("../../ui/router.js").Screen} screen */
export function ratingPart(screen) {
  const rated = rating();
  return el(
    "section",
    { class: "rating-part", "aria-labelledby": "rating-title" },
    el("h3", { id: "rating-title" }, t("stats.rating")),
    ...standing(rated),
    fold(
      screen,
      "ladder",
      t("stats.ladder"),
      ladder(rated),
      el("p", { class: "muted small" }, t("stats.ratingNote")),
    ),
  );
}
