// How near the rating comes to each level's own strength, from that level's real games.
//
//     node benchmarks/rating.js beginner.jsonl amateur.jsonl ...
//
// The journals are those of the ladder's matches, played with `--luck`. A level's games against
// the levels next to it are cut into runs of 40, and each run is rated as a person's would be.

import { readFileSync } from "node:fs";

import { visit } from "../tests/page/device.js";

const { LEVELS, STRENGTHS, levelAt, rating } = await visit();

const RUN = 40;
const RUNG = (STRENGTHS.master - STRENGTHS.novice) / (LEVELS.length - 1);
const OUTCOMES = { 0: "fool", 0.5: "drawn", 1: "escaped" };
/** As in coach/reviews/account.py, with a logistic curve for the normal one. */
const LUCK_SPREAD = 0.39;
const cardsOf = (luck) => 1 / (1 + Math.exp((-1.702 * luck) / LUCK_SPREAD));

/** A deal's two games are kept far apart, since in one run their luck would cancel. */
function readMatch(path) {
  const [, ...deals] = readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);
  const [{ a, b }] = deals;
  const games = [0, 1].flatMap((seat) => deals.map((deal) => deal.games[seat]));
  return [
    [a, games.map(({ score, luck }) => ({ level: b, score, luck }))],
    [b, games.map(({ score, luck }) => ({ level: a, score: 1 - score, luck: -luck }))],
  ];
}

/** Each run takes an equal share of its games from each match. */
function runsOf(matches) {
  const each = RUN / matches.length;
  const length = Math.floor(Math.min(...matches.map((games) => games.length)) / each);
  return Array.from({ length }, (_, run) =>
    Array.from({ length: each }, (_, i) => matches.map((games) => games[run * each + i])).flat(),
  );
}

function rate(level, run, reviewed) {
  const { value, margin } = rating(
    run.map(({ level, score, luck }) => ({
      level,
      outcome: OUTCOMES[score],
      figures: reviewed(score) ? { cards: cardsOf(luck) } : undefined,
    })),
  );
  const rungs = LEVELS.indexOf(levelAt(value)) - LEVELS.indexOf(level);
  return { error: value - STRENGTHS[level], rungs, margin };
}

function figures(ends) {
  const mean = (figure) => ends.reduce((sum, end) => sum + figure(end), 0) / ends.length;
  const percent = (holds) => Math.round(1000 * mean(holds)) / 10;
  return {
    runs: ends.length,
    "level or neighbour, %": percent(({ rungs }) => Math.abs(rungs) <= 1),
    [`within ${Math.round(RUNG)}, %`]: percent(({ error }) => Math.abs(error) <= RUNG),
    "in its range, %": percent(({ error, margin }) => Math.abs(error) <= margin),
    miss: Math.round(Math.sqrt(mean(({ error }) => error ** 2))),
    bias: Math.round(mean(({ error }) => error)),
  };
}

const sides = process.argv.slice(2).flatMap(readMatch);
const runs = LEVELS.flatMap((level) => {
  const matches = sides.filter(([player]) => player === level).map(([, games]) => games);
  return matches.length ? [[level, runsOf(matches)]] : [];
});
const REVIEWS = { none: () => false, losses: (score) => score === 0, all: () => true };
for (const [name, reviewed] of Object.entries(REVIEWS)) {
  const ends = runs.map(([level, its]) => [level, its.map((run) => rate(level, run, reviewed))]);
  ends.push(["all levels", ends.flatMap(([, its]) => its)]);
  console.log(`Games reviewed: ${name}`);
  console.table(Object.fromEntries(ends.map(([level, its]) => [level, figures(its)])));
}
