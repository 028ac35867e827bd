// Accuracy or luck over the latest reviewed games.

import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { figuresOf } from "../../store/reviews.js";
import { chart, spread } from "../../ui/chart.js";
import { dateText, percent, points } from "../../ui/figures.js";
import { nearestLevel } from "./levels.js";

/** @typedef {import("../../store/results.js").Result} Result */

const CHARTED = 100;
export const AVERAGED = 10;
/** One game's accuracy is often 20 points from the player's mean, which is most of a level. */
const FEWEST_FOR_A_LEVEL = 5;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number | undefined} accuracy */
const share = (accuracy) => (accuracy === undefined ? undefined : accuracy / 100);

/** Each figure of a game, from 0 to 1 but for the old luck, which is a change in chances.
 * @satisfies {Record<string, (result: Result) => number | undefined>} */
const FIGURES = {
  accuracy: (result) => share(figuresOf(result)?.accuracy),
  luck: (result) => figuresOf(result)?.cards,
  oldAccuracy: (result) => share(result.accuracy),
  oldLuck: (result) => result.luck,
};

/** @param {number} accuracy from 0 to 1 @param {Result} game one at this kind of table */
function resemblance(accuracy, game) {
  const level = nearestLevel(Math.round(100 * accuracy), game);
  return t(level === "random" ? "stats.likeRandom" : "stats.like", { level: levelName(level) });
}

/** Each reviewed game as a dot, and a line through the average of the last few.
 * @param {keyof typeof FIGURES} figure @param {Result[]} results oldest first */
export function trend(figure, results) {
  const read = FIGURES[figure];
  const games = results.filter((result) => read(result) !== undefined).slice(-CHARTED);
  if (!games.length) return null;
  const values = games.map((game) => read(game) ?? 0);
  const reach = Math.ceil(Math.max(0.5, ...values.map(Math.abs)) * 4) / 4;
  const [low, high, text] = figure === "oldLuck" ? [-reach, reach, points] : [0, 1, percent];
  /** @param {number} value */
  const height = (value) => (value - low) / (high - low);
  const averages = values.map((_, end) =>
    mean(values.slice(Math.max(0, end + 1 - AVERAGED), end + 1)),
  );
  const picture = chart({
    line: averages.map((value, index) => [spread(index, games.length), height(value)]),
    dots: values.map((value, index) => ({
      x: spread(index, games.length),
      y: height(value),
      kind: "",
    })),
    ticks: [high, (low + high) / 2, low].map(text),
    base: figure === "luck" || figure === "oldLuck" ? 0.5 : 0,
  });
  const dates = [games[0], games[games.length - 1]].map(({ at }) => el("span", {}, dateText(at)));
  // With no more games than are averaged, this is the mean of them all.
  const lately = averages[averages.length - 1];
  const sentences = [
    t("stats.trend", { count: games.length, mean: text(mean(values)) }),
    games.length > AVERAGED && t("stats.lately", { mean: text(lately) }),
    figure === "accuracy" && games.length >= FEWEST_FOR_A_LEVEL && resemblance(lately, games[0]),
  ];
  return el(
    "figure",
    { class: "trend" },
    el(
      "figcaption",
      {},
      el("h3", {}, t(`stats.${figure}`)),
      el("p", { class: "muted" }, sentences.filter(Boolean).join(" ")),
    ),
    picture,
    el("p", { class: "trend-dates muted" }, ...dates),
  );
}
