// Accuracy or luck over the latest reviewed games.

import { t } from "../../i18n/i18n.js";
import { chart, spread } from "../../ui/chart.js";
import { el } from "../../ui/dom.js";
import { dateText, percent, points } from "../../ui/figures.js";

/** @typedef {import("../../store/games.js").Result} Result */

const CHARTED = 100;
export const AVERAGED = 10;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each reviewed game as a dot, and a line through the average of the last few.
 * @param {"accuracy" | "luck"} figure @param {Result[]} results oldest first */
export function trend(figure, results) {
  const games = results.filter((result) => result[figure] !== undefined).slice(-CHARTED);
  if (!games.length) return null;
  const values = games.map((game) => (game[figure] ?? 0) / (figure === "accuracy" ? 100 : 1));
  const reach = Math.ceil(Math.max(0.5, ...values.map(Math.abs)) * 4) / 4;
  const floor = Math.floor(Math.min(0.8, ...values) * 5) / 5;
  const [low, high, text] = figure === "luck" ? [-reach, reach, points] : [floor, 1, percent];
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
    base: figure === "luck" ? 0.5 : 0,
  });
  const dates = [games[0], games[games.length - 1]].map(({ at }) => el("span", {}, dateText(at)));
  const words = {
    count: games.length,
    mean: text(mean(values)),
    lately: text(averages[averages.length - 1]),
  };
  return el(
    "figure",
    { class: "trend" },
    el(
      "figcaption",
      {},
      el("h3", {}, t(`stats.${figure}`)),
      el("p", { class: "muted" }, t("stats.trend", words)),
    ),
    picture,
    el("p", { class: "trend-dates muted" }, ...dates),
  );
}
