// Results, streaks, accuracy, luck and errors, by table, level and game.

import { backlogOffer } from "../../coaching/backlog.js";
import { loadCoaching } from "../../coaching/load.js";
import { el, refill } from "../../dom.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { epauletteTally, kindName, levelName, VARIANTS, variantOf } from "../../i18n/names.js";
import { allResults, OUTCOMES } from "../../store/results.js";
import { tally } from "../../store/score.js";
import { LEVELS, nextRules } from "../../store/settings.js";
import { fairShare, isStandard, kindKey, kindOf } from "../../store/tables.js";
import { dropdown, fold, segmented } from "../../ui/fields.js";
import { percent, tiles } from "../../ui/figures.js";
import { loadArea } from "../study.js";
import { costliestErrors } from "./kinds.js";
import { ratingPart } from "./rating.js";
import { AVERAGED, trend } from "./trend.js";

/** @import { Result } from "../../store/results.js" */
/** @import { Screen } from "../../ui/router.js" */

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
    [t("stats.games", { count: results.length }), results.length],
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
      const counts = tally(results);
      const cells = [...OUTCOMES.map((outcome) => counts[outcome]), share(results)];
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, name),
        ...cells.map((cell) => el("td", {}, String(cell))),
      );
    });
  return el(
    "table",
    { class: "results tallies" },
    el("thead", {}, el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)))),
    el("tbody", {}, ...rows),
  );
}

/** @param {unknown[]} sentences */
const note = (...sentences) =>
  el("p", { class: "muted small" }, sentences.filter(Boolean).join(" "));

/** Figures on the old scale have charts of their own, so that no line or average mixes the two.
 * @param {Screen} screen @param {Result[]} results oldest first */
function oldFigures(screen, results) {
  const charts = [trend("oldAccuracy", results), trend("oldLuck", results)];
  if (!charts.some(Boolean)) return null;
  const trends = el("div", { class: "trends" }, ...charts);
  return fold(screen, "old", t("stats.old"), note(t("stats.oldNote")), trends);
}

/** @param {Screen} screen @param {Result[]} results at one kind of table, oldest first
 * @param {AbortSignal} signal @param {() => void} redraw */
function figuresFor(screen, results, signal, redraw) {
  if (!results.length) return [el("p", { class: "empty" }, t("stats.empty"))];
  const own = results.filter((result) => !result.assisted);
  /** @type {[string, Result[]][]} */
  const groups = LEVELS.map((level) => [
    levelName(level),
    own.filter((result) => result.level === level),
  ]);
  const epaulettes = epauletteTally(tally(own));
  const fair = fairShare(results[0]);
  const [accuracy, luck] = [trend("accuracy", own), trend("luck", own)];
  const charted = accuracy || luck;
  const newestFirst = [...own].reverse();
  const chartNotes = [accuracy && t("study.accuracyNote"), luck && t("stats.luckNote")];
  return [
    overview(own),
    resultsTable([...groups, [t("stats.assisted"), results.filter((result) => result.assisted)]]),
    epaulettes && el("p", {}, epaulettes),
    note(fair !== 0.5 && t("stats.fairShare", { share: percent(fair) }), t("stats.note")),
    charted && el("div", { class: "trends" }, accuracy, luck),
    charted
      ? note(t("stats.chartNote", { averaged: AVERAGED }), ...chartNotes)
      : note(t(isStandard(results[0]) ? "stats.noCharts" : "stats.noChart")),
    costliestErrors(screen, newestFirst),
    backlogOffer(newestFirst, signal, redraw),
    oldFigures(screen, own),
  ];
}

/** @param {Screen} screen */
export async function open(screen) {
  await Promise.all([loadArea("statistics", "chart"), loadCoaching(), loadStrings("habits")]);
  screen.setTitle(t("stats.title"));
  screen.setSize("wide");
  // A bot of the host's own has a score, but is no level to be measured against.
  const scored = () =>
    allResults().filter((result) => result.scored && LEVELS.some((one) => one === result.level));
  // Tables are never added together: escaping is easier the more there are to be the fool.
  const kinds = new Map(scored().map((result) => [kindKey(result), kindOf(result)]));
  const wanted = [screen.place.table, kindKey(nextRules()), ...kinds.keys()];
  const chosen = {
    table: wanted.find((key) => kinds.has(key)) ?? "",
    level: screen.place.level ?? "",
    game: screen.place.game ?? "",
  };
  const figures = el("div", { class: "stats-figures" });
  const ratingPlace = el("div");
  let drawn = new AbortController();
  screen.signal.addEventListener("abort", () => drawn.abort());

  function draw() {
    drawn.abort();
    drawn = new AbortController();
    const results = scored()
      .filter((result) => kindKey(result) === chosen.table)
      .filter(({ level }) => [level, ""].includes(chosen.level))
      .filter((result) => [variantOf(result), ""].includes(chosen.game));
    refill(ratingPlace, ratingPart(screen));
    refill(figures, ...figuresFor(screen, results.reverse(), drawn.signal, draw));
  }

  /** @param {keyof typeof chosen} name @returns {(value: string) => void} */
  const choose = (name) => (value) => {
    chosen[name] = value;
    screen.keepPlace(chosen);
    draw();
  };
  /** @type {[string, string][]} */
  const levels = LEVELS.map((level) => [level, levelName(level)]);
  /** @type {[string, string][]} */
  const games = Object.keys(VARIANTS).map((game) => [game, t(`variant.${game}`)]);
  /** @type {[string, string]} */
  const all = ["", t("stats.all")];
  /** @type {[string, string][]} */
  const tables = [...kinds].map(([key, kind]) => [key, kindName(kind)]);
  const filters = el(
    "div",
    { class: "stats-filters" },
    ![...kinds.values()].every(isStandard) &&
      dropdown(t("stats.table"), tables.sort(), chosen.table, choose("table")),
    dropdown(t("stats.level"), [all, ...levels], chosen.level, choose("level")),
    segmented(t("stats.game"), [all, ...games], chosen.game, choose("game")),
  );
  screen.body.append(el("div", { class: "stats" }, ratingPlace, filters, figures));
  draw();
}
