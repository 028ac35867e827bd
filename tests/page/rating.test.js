// Which games the rating counts, and how near it comes to a simulated player's true strength.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sample, visit } from "./device.js";

const { LEVELS, STRENGTHS, levelAt, rating } = await visit();

const game = (outcome, level = "club", cards = undefined) => ({
  ...{ outcome, level, scored: true },
  figures: cards === undefined ? undefined : { cards },
});

test("every level has a strength, above the one before", () => {
  assert.deepEqual(Object.keys(STRENGTHS), [...LEVELS]);
  const steps = LEVELS.slice(1).map((level, i) => STRENGTHS[level] - STRENGTHS[LEVELS[i]]);
  // The gaps at which the stronger scores 55% and 67%.
  assert.ok(steps.every((step) => step >= 35 && step <= 123));
});

test("only unassisted, scored games for two with 36 cards against a level count", async () => {
  const store = await visit();
  store.finish("assisted", { assisted: true });
  store.finish("practice", { scored: false });
  store.finish("three", { rules: { seats: 3 } });
  store.finish("large-pack", { rules: { pack: 52 } });
  store.finish("bot", { level: "mybot:Thrifty" });
  store.finish("unknown", { level: "constructor" });
  const { games, suggested, unsure } = store.rating();
  assert.deepEqual([games, suggested, unsure], [0, "club", true]);

  store.finish("transfer", { rules: { transfer: true } });
  store.finish("resigned", { fool: 0, outcome: { reason: "resignation" } });
  const before = store.rating();
  assert.equal(before.games, 2);
  assert.deepEqual(
    [store.isRated({ id: "transfer" }), store.isRated({ id: "three" })],
    [true, false],
  );
  store.resetScore("club");
  store.eraseGames(store.recordedGames());
  assert.deepEqual(store.rating(), before);
});

test("results from earlier releases count, and an export carries the rating", async () => {
  const there = await visit();
  there.importText(sample("browser/v1-export.json"));
  assert.ok(there.rating().games > 0);
  there.finish("one");
  const unreviewed = there.rating().value;
  there.reviewed("one", [{}], { summary: { account: { cards: 0.05 } } });
  const [rated, file] = [there.rating(), there.exportAll()];
  assert.ok(rated.value > unreviewed);
  const here = await visit();
  here.importText(file);
  assert.deepEqual(here.rating(), rated);
});

test("a result counts for more against a stronger level, and against the luck", () => {
  const after = (...fields) => rating([game(...fields)]).value;
  const ascending = [
    ...[after("fool", "novice"), after("fool"), after("fool", "master"), after("drawn")],
    ...[after("escaped", "novice"), after("escaped"), after("escaped", "master")],
  ];
  assert.deepEqual(
    ascending,
    ascending.toSorted((a, b) => a - b),
  );
  assert.equal(after("drawn"), STRENGTHS.club);
  assert.ok(after("escaped", "club", 0) > after("escaped"));
  assert.ok(after("escaped", "club", 1) < after("escaped"));
  assert.ok(after("escaped", "club", 1) > STRENGTHS.club);
  assert.ok(after("fool", "club", 0.1) > after("fool", "club", 0.9));
});

test("a long run of one result suggests an end of the ladder", () => {
  assert.equal(rating(Array(4000).fill(game("escaped", "master"))).suggested, "master");
  assert.equal(rating(Array(4000).fill(game("fool", "novice"))).suggested, "novice");
});

/** A repeatable stream of numbers between 0 and 1. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const DRAWS = 0.05;

/**
 * Plays the suggested opponent each time. As in the ladder's matches, luck settles a quarter of a
 * game against Novice and three fifths of one against Master.
 */
function career(truth, length, random, reviews, games = []) {
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const share = (z) => 1 / (1 + Math.exp(-1.702 * z));
  for (let played = 0; played < length; played++) {
    const level = rating(games).suggested;
    const chance = 1 / (1 + 10 ** ((STRENGTHS[level] - truth) / 400));
    const [luck, settled] = [normal(), 0.25 + (0.35 * LEVELS.indexOf(level)) / (LEVELS.length - 1)];
    const lead = share(Math.sqrt(settled) * luck + Math.sqrt(1 - settled) * normal()) + chance - 1;
    const outcome = Math.abs(lead) < DRAWS / 2 ? "drawn" : lead > 0 ? "escaped" : "fool";
    games.unshift(game(outcome, level, reviews(outcome) ? share(luck) : undefined));
  }
  return games;
}

const PLAYERS = Number(process.env.PLAYERS ?? 100);
const RUNG = (STRENGTHS.master - STRENGTHS.novice) / (LEVELS.length - 1);
const mean = (figures) => figures.reduce((sum, each) => sum + each, 0) / figures.length;

/** Players of every strength from Novice's to Master's, after 40 games. */
function simulate(t, name, reviews) {
  const random = seeded(2027);
  const ends = Array.from({ length: PLAYERS }, (_, i) => {
    const truth = STRENGTHS.novice + (i / (PLAYERS - 1)) * RUNG * (LEVELS.length - 1);
    const { value, margin, unsure } = rating(career(truth, 40, random, reviews));
    const rungs = LEVELS.indexOf(levelAt(value)) - LEVELS.indexOf(levelAt(truth));
    return { error: value - truth, rungs, margin, unsure };
  });
  const figures = {
    neighbour: mean(ends.map(({ rungs }) => Math.abs(rungs) <= 1)),
    withinRung: mean(ends.map(({ error }) => Math.abs(error) <= RUNG)),
    inRange: mean(ends.map(({ error, margin }) => Math.abs(error) <= margin)),
    miss: Math.sqrt(mean(ends.map(({ error }) => error ** 2))),
    bias: mean(ends.map(({ error }) => error)),
    unsure: mean(ends.map(({ unsure }) => unsure)),
  };
  t.diagnostic(`${name}: ${JSON.stringify(figures)}`);
  return figures;
}

test("40 games come within a rung 9 times in 10, and nearer with reviews", (t) => {
  const plain = simulate(t, "No reviews", () => false);
  const reviewed = simulate(t, "All reviewed", () => true);
  const losses = simulate(t, "Losses reviewed", (outcome) => outcome === "fool");
  for (const { neighbour, inRange, bias, unsure } of [plain, reviewed, losses]) {
    assert.ok(neighbour >= 0.9 && inRange >= 0.85 && Math.abs(bias) < 20 && unsure < 0.1);
  }
  assert.ok(reviewed.miss < plain.miss);
});

test("it is unsure after ten games, and follows a player who improves", () => {
  const [random, never] = [seeded(7), () => false];
  const games = career(STRENGTHS.beginner, 10, random, never);
  assert.equal(rating(games).unsure, true);
  const even = (level, pairs) => Array(pairs).fill([game("escaped", level), game("fool", level)]);
  const { value, unsure } = rating([...even("veteran", 150), ...even("beginner", 300)].flat());
  assert.deepEqual([levelAt(value), unsure], ["veteran", false]);
});
