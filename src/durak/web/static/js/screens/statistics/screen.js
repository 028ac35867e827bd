// Results, streaks, accuracy and luck, by level and by game.

import { reviewing } from "../../connection/reviews.js";
import { t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { allResults, getRecord, OUTCOMES, tally } from "../../store/games.js";
import { chart, spread } from "../../ui/chart.js";
import { button, el, refill } from "../../ui/dom.js";
import { attempt } from "../../ui/failure.js";
import { segmented } from "../../ui/fields.js";
import { dateText, percent, points, tiles } from "../../ui/figures.js";
import { loadArea } from "../study.js";

/** @typedef {import("../../store/games.js").Result} Result */

const LEVELS = ["beginner", "club", "expert", "master"];
const CHARTED = 100;
const AVERAGED = 10;
const REVIEWED_AT_ONCE = 10;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {Result[]} results */
function share(results) {
  const { escaped, drawn } = tally(results);
  return results.length ? percent((escaped + drawn / 2) / results.length) : "–";
}

/** @param {Result[]} results oldest first */
function overview(results) {
  let run = 0;
  let best = 0;
  for (const { outcome } of results) {
    run = outcome === "escaped" ? run + 1 : 0;
    best = Math.max(best, run);
  }
  return tiles([
    [t("stats.games"), results.length],
    [t("stats.score"), share(results)],
    [t("stats.streak"), run],
    [t("stats.best"), best],
  ]);
}

/** @param {[string, Result[]][]} groups */
function resultsTable(groups) {
  const titles = [
    t("stats.level"),
    ...OUTCOMES.map((name) => t(`result.${name}`)),
    t("stats.score"),
  ];
  const rows = groups
    .filter(([, results]) => results.length)
    .map(([name, results]) => {
      const cells = [...Object.values(tally(results)), share(results)];
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, name),
        ...cells.map((cell) => el("td", {}, String(cell))),
      );
    });
  return el(
    "table",
    { class: "results" },
    el("thead", {}, el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)))),
    el("tbody", {}, ...rows),
  );
}

/** Each reviewed game as a dot, and a line through the average of the last few.
 * @param {"accuracy" | "luck"} figure @param {Result[]} results oldest first */
function trend(figure, results) {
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

/** Offers to review the latest games that have no figures yet.
 * @param {Result[]} results oldest first @param {AbortSignal} signal @param {() => void} onDone */
function reviewOffer(results, signal, onDone) {
  const games = results
    .filter((result) => result.luck === undefined && !result.reviewed)
    .slice(-REVIEWED_AT_ONCE)
    .map(({ id, seat }) => ({ name: id, seat, record: getRecord(id) ?? "" }))
    .filter((game) => game.record);
  if (!games.length) return null;
  const place = el("div", { class: "stack" });
  const bar = el("progress", { max: games.length, value: 0, "aria-label": t("stats.reviewing") });
  const review = () =>
    attempt(place, signal, async () => {
      refill(place, el("p", { role: "status" }, t("stats.reviewing")), bar);
      for (const [index, game] of games.entries()) {
        for await (const { decisions, total } of reviewing(game, signal)) {
          bar.value = index + decisions.length / (total + 1);
        }
      }
      onDone();
    });
  place.append(
    el("div", { class: "row" }, button(t("stats.review", { count: games.length }), review)),
  );
  return place;
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await loadArea("statistics", "chart");
  screen.setTitle(t("stats.title"));
  screen.setSize("wide");
  const chosen = { level: "", game: "" };
  const figures = el("div", { class: "stats-figures" });
  let drawn = new AbortController();
  screen.signal.addEventListener("abort", () => drawn.abort());

  function draw() {
    drawn.abort();
    drawn = new AbortController();
    const all = allResults()
      .filter(({ scored, level }) => scored && [level, ""].includes(chosen.level))
      .filter(({ transfer }) => [transfer ? "transfer" : "throwIn", ""].includes(chosen.game))
      .reverse();
    if (!all.length) return refill(figures, el("p", { class: "empty" }, t("stats.empty")));
    const own = all.filter((result) => !result.assisted);
    /** @type {[string, Result[]][]} */
    const groups = LEVELS.map((level) => [
      levelName(level),
      own.filter((result) => result.level === level),
    ]);
    const trends = [trend("accuracy", own), trend("luck", own)];
    const charted = trends.some(Boolean);
    refill(
      figures,
      overview(own),
      resultsTable([...groups, [t("stats.assisted"), all.filter((result) => result.assisted)]]),
      el("p", { class: "muted small" }, t("stats.note")),
      charted && el("div", { class: "trends" }, ...trends),
      el(
        "p",
        { class: "muted small" },
        t(charted ? "stats.chartNote" : "stats.noCharts", { averaged: AVERAGED }),
      ),
      reviewOffer(own, drawn.signal, draw),
    );
  }

  /** @param {"level" | "game"} name @param {[string, string][]} choices */
  const filter = (name, choices) =>
    segmented(t(`stats.${name}`), [["", t("stats.all")], ...choices], "", (value) => {
      chosen[name] = value;
      draw();
    });
  const filters = el(
    "div",
    { class: "stats-filters" },
    filter(
      "level",
      LEVELS.map((level) => [level, levelName(level)]),
    ),
    filter(
      "game",
      ["throwIn", "transfer"].map((game) => [game, t(`variant.${game}`)]),
    ),
  );
  screen.body.append(el("div", { class: "stats" }, filters, figures));
  draw();
}
