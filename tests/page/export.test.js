// What an import says it will change, and what it changes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RECORD, sample, visit } from "./device.js";

async function withTwoGames() {
  const store = await visit();
  store.finish("one");
  store.finish("two", { fool: 0 });
  return store;
}

test("a score that was reset comes back only if the player asks", async () => {
  const store = await withTwoGames();
  const before = store.exportAll();
  store.resetScore("club");
  assert.equal(store.preview(store.exportAll()).reset, 0);
  store.importText(store.exportAll(), { restoreScore: true });
  assert.deepEqual(store.score(), [0, 0, 0]);

  assert.equal(store.preview(before).reset, 2);
  store.importText(before);
  assert.deepEqual(store.score(), [0, 0, 0]);
  store.importText(before, { restoreScore: true });
  assert.deepEqual(store.score(), [1, 1, 0]);
});

test("a file made after a reset does not clear the score here", async () => {
  const there = await withTwoGames();
  there.resetScore("club");
  const here = await withTwoGames();
  here.importText(there.exportAll(), { restoreScore: true });
  assert.deepEqual(here.score(), [1, 1, 0]);
});

test("the file's settings are taken whole, its defaults too, or not at all", async () => {
  const there = await visit();
  there.setSettings({ sort: "rank" });
  const file = there.exportAll();
  const here = await visit();
  here.setSettings({ speed: "fast", muted: true, tutorial_offered: true });
  const chosen = () => ["speed", "sort", "muted", "tutorial_offered"].map(here.setting);
  assert.deepEqual(here.preview(file).settings, [
    ["speed", "normal"],
    ["sort", "rank"],
    ["muted", false],
  ]);

  here.importText(file, { takeSettings: false });
  assert.deepEqual(chosen(), ["fast", "suit", true, true]);
  here.importText(file);
  assert.deepEqual(chosen(), ["normal", "rank", false, true]);
  assert.deepEqual(here.preview(file).settings, []);
});

test("a preview counts what is new and changes nothing", async () => {
  const there = await withTwoGames();
  there.finish("practice", { scored: false });
  there.noteAttempt("easy:1", true);
  const here = await visit();
  here.finish("two", { fool: 0 });
  await new Promise(setImmediate);
  const before = { ...here.disk };
  const counts = { added: 2, scored: 1, known: 1, reset: 0, puzzles: 1, skipped: 0 };
  const none = { records: 0, reviews: 0, lessons: 0, settings: [] };
  assert.deepEqual(here.preview(there.exportAll()), { ...counts, ...none });
  assert.deepEqual({ ...here.disk }, before);

  here.importText(there.exportAll());
  assert.deepEqual(here.score(), [1, 1, 0]);
  assert.equal(here.getRecord("one"), RECORD);
});

test("lessons travel in a file, and neither device loses ground", async () => {
  const there = await visit();
  there.noteMove("lead", 0, true);
  there.noteMove("take", 0, true);
  const here = await visit();
  for (const number of [0, 0, 1]) here.noteMove("take", number, true);
  const file = there.exportAll();
  assert.equal(here.preview(file).lessons, 1);
  here.importText(file);
  assert.deepEqual(here.allProgress(), { take: [2, 2], lead: [1, 1] });
  assert.equal(here.preview(file).lessons, 0);
});

test("a preview counts the reviews and the erased records that the import then brings", async () => {
  const there = await visit();
  for (const id of ["new", "unreviewed", "erased", "same"]) there.reviewed(id, [{}]);
  there.finish("begun");
  there.putReview("begun", { decisions: [], total: 3, marks: [], summary: null });
  const file = there.exportAll();
  const here = await visit();
  here.finish("unreviewed");
  for (const id of ["erased", "same"]) here.reviewed(id, [{}]);
  here.eraseGames([{ id: "erased" }]);
  const counts = ({ added, records, reviews }) => [added, records, reviews];
  assert.deepEqual(counts(here.preview(file)), [2, 1, 4]);
  here.importText(file);
  assert.deepEqual(counts(here.preview(file)), [0, 0, 0]);
  assert.deepEqual(here.getReview("erased"), there.getReview("erased"));
  assert.equal(here.getRecord("erased"), RECORD);
});

for (const version of [1, 2, 3, 4]) {
  test(`a version ${version} export comes in whole and goes out the same`, async () => {
    const store = await visit();
    const file = sample(`browser/v${version}-export.json`);
    const { added, known, skipped } = store.preview(file);
    assert.deepEqual([added, known, skipped], [1, 0, 0]);
    store.importText(file);
    assert.deepEqual(JSON.parse(store.exportAll()), { ...JSON.parse(file), version: 4 });
  });
}

test("the moves that Club chose travel with their game, and are checked", async () => {
  const there = await withTwoGames();
  const stoodIn = (id, stood_in_plies) => ({ ...there.getResult(id), stood_in: 2, stood_in_plies });
  there.putResults([stoodIn("one", [0, 7])]);
  const file = JSON.parse(there.exportAll());
  for (const plies of [[7, 0], [3, 3], [-1], [1.5], "0 7"]) {
    file.entries["result.two"] = stoodIn("two", plies);
    const here = await visit();
    here.importText(JSON.stringify(file));
    assert.deepEqual(here.getResult("one").stood_in_plies, [0, 7]);
    assert.equal(here.getResult("two"), null);
  }
});

test("a friend's review of the same game is not taken for the player's", async () => {
  const friend = await visit();
  friend.reviewed("shared", [{}]);
  friend.putResults([{ ...friend.getResult("shared"), seat: 1 }]);
  const file = friend.exportAll();
  const here = await visit();
  here.finish("shared");
  assert.equal(here.preview(file).reviews, 0);
  here.importText(file);
  assert.deepEqual([here.getReview("shared"), here.getResult("shared").figures], [null, undefined]);
});
