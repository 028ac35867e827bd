// The deals of the day among the results: the first try counts, wherever it was played.

import assert from "node:assert/strict";
import { test } from "node:test";

import { daysInARow, localDate } from "../../src/durak/page/js/store/dates.js";
import { visit } from "./device.js";

const DAY = "2027-01-04";
const MASTER = { outcome: "fool", left: 2 };

async function deviceThatPlayed(id, at, game = {}) {
  const store = await visit();
  store.finish(id, { daily: DAY, ...game });
  store.putResults([{ ...store.getResult(id), at }]);
  return store;
}

test("today's deal is waiting until it has a result, whatever other days have", async () => {
  const store = await visit();
  store.finish("long-ago", { daily: "2020-01-01" });
  store.finish("ordinary");
  assert.equal(store.dailyState(), "waiting");
  store.finish("today", { daily: localDate() });
  assert.equal(store.dailyState(), "done");
});

test("of two devices' tries the earlier counts, and only it is rated", async () => {
  const first = (await deviceThatPlayed("first", 1, { fool: 0 })).exportAll();
  const here = await deviceThatPlayed("second", 2);
  here.importText(first);
  assert.equal(here.firstTries().get(DAY).outcome, "fool");
  assert.deepEqual(
    here.ratedGames().map(({ id }) => id),
    ["first"],
  );
});

test("a clean try that ends after an assisted one is not rated", async () => {
  const store = await deviceThatPlayed("assisted", 1, { assisted: true });
  store.finish("set-aside", { daily: DAY });
  assert.equal(store.rating().games, 0);
});

test("Master's result is imported, and outlasts the game's record", async () => {
  const there = await deviceThatPlayed("one", 1);
  there.putResults([{ ...there.getResult("one"), master: MASTER }]);
  const file = there.exportAll();
  const here = await deviceThatPlayed("one", 1);
  here.importText(file);
  here.eraseGames(here.recordedGames());
  const { left, master } = here.firstTries().get(DAY);
  assert.deepEqual([left, master], [3, MASTER]);
});

test("a damaged day is left out of an import", async () => {
  const file = JSON.parse((await deviceThatPlayed("one", 1)).exportAll());
  const damage = [{ daily: "4 January" }, { daily: [DAY] }, { left: -1 }, { master: null }];
  for (const change of [...damage, { master: { outcome: "won", left: 1 } }]) {
    const entries = { "result.one": { ...file.entries["result.one"], ...change } };
    const { added, skipped } = (await visit()).preview(JSON.stringify({ ...file, entries }));
    assert.deepEqual([added, skipped], [0, 1]);
  }
});

test("a day that was begun is remembered until it has a result", async () => {
  const store = await visit();
  for (const date of [DAY, "2027-01-05", DAY]) store.noteBegun(date);
  assert.deepEqual(store.datesBegun(), ["2027-01-05", DAY]);
  store.finish("one", { daily: DAY });
  store.noteBegun("2027-01-06");
  assert.deepEqual(store.datesBegun(), ["2027-01-05", "2027-01-06"]);
});

test("days in a row cross a year's end, and wait for today", () => {
  const done = (date) => ["2026-12-29", "2026-12-31", "2027-01-01"].includes(date);
  const runs = ["2027-01-01", "2027-01-02", "2027-01-03"].map((day) => daysInARow(day, done));
  assert.deepEqual(runs, [2, 2, 0]);
});
