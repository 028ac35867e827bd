// What is kept on the device, and what happens when the device will not keep it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DECISION, Disk, entry, RECORD, SUMMARY, visit } from "./device.js";

function playAndReview(t, store, count, decisions) {
  const now = t.mock.method(Date, "now");
  for (let n = 0; n < count; n++) {
    now.mock.mockImplementation(() => 1e12 + n);
    store.finish(`game-${n}`);
    store.putReview(`game-${n}`, { decisions, total: 50, marks: [], summary: SUMMARY });
  }
  now.mock.restore();
}

test("a game counts once whichever tab reports it", async () => {
  const tab = await visit();
  const otherTab = await visit(tab.disk);
  assert.ok(tab.finish("one"));
  assert.ok(!tab.finish("one", { fool: 0 }));
  otherTab.finish("one");
  otherTab.finish("two", { fool: null });
  assert.deepEqual(tab.score(), [1, 0, 1]);
  assert.deepEqual(otherTab.score(), [1, 0, 1]);
});

test("levels, assisted games and practice are counted apart", async () => {
  const store = await visit();
  store.finish("club");
  store.finish("master", { fool: 0, level: "master" });
  store.finish("hinted", { assisted: true });
  store.finish("practice", { scored: false });
  assert.deepEqual(store.score(), [1, 0, 0]);
  assert.deepEqual(store.score("master"), [0, 1, 0]);
  assert.deepEqual(store.getScore("club").assisted, {
    escaped: 1,
    fool: 0,
    drawn: 0,
    worn: 0,
    hung: 0,
  });
});

test("a reset clears one level, keeps its games and does not count them again", async () => {
  const store = await visit();
  store.finish("club");
  store.finish("master", { level: "master" });
  store.resetScore("club");
  store.finish("club");
  assert.deepEqual(store.score(), [0, 0, 0]);
  assert.deepEqual(store.score("master"), [1, 0, 0]);
  assert.equal(store.getRecord("club"), RECORD);
});

test("a full device erases nothing, for a new game or for an import", async (t) => {
  const elsewhere = await visit();
  elsewhere.reviewed("imported", [{}]);
  const file = elsewhere.exportAll();
  const store = await visit();
  playAndReview(t, store, 505, [DECISION]);
  await new Promise(setImmediate);
  store.disk.fill();
  const [before, troubles] = [{ ...store.disk }, []];
  store.onTrouble((trouble) => troubles.push(trouble));
  store.finish("newest");
  store.importText(file);
  assert.deepEqual({ ...store.disk }, before);
  assert.ok(troubles.includes("full") && store.isFull() && !store.isSaving());
  const { entries } = JSON.parse(store.exportAll());
  assert.deepEqual([entries["record.newest"], entries["record.imported"]], [RECORD, RECORD]);
});

test("erasing old games keeps the score, and makes room for those that waited", async (t) => {
  const store = await visit();
  playAndReview(t, store, 4, [DECISION]);
  store.disk.fill();
  store.finish("newest");
  store.eraseGames(store.recordedGames().slice(-2));
  assert.ok(store.isSaving());

  const reloaded = await visit(store.disk);
  const ids = () => reloaded.recordedGames().map(({ id }) => id);
  assert.deepEqual(ids(), ["newest", "game-3", "game-2"]);
  assert.deepEqual([reloaded.score(), reloaded.getReview("game-0")], [[5, 0, 0], null]);
  assert.equal(reloaded.getResult("game-0").figures.accuracy, 55);
});

test("every entry and every export is written in the newest version", async () => {
  const store = await visit();
  store.reviewed("one", [{}]);
  store.setSettings({ sort: "rank" });
  const texts = [...Object.values(store.disk), store.exportAll()];
  assert.deepEqual(new Set(texts.map((text) => JSON.parse(text).version)), new Set([4]));
});

test("corrupt data with no room beside it is left where it is", async () => {
  const damaged = "damaged".repeat(100);
  const store = await visit(new Disk({ "durak.settings": damaged }));
  store.disk.fill();
  store.setSettings({ sort: "rank" });
  assert.equal(store.disk["durak.settings"], damaged);
  assert.equal(store.setting("sort"), "rank");
  assert.ok(!store.isSaving());
});

test("migrations run in order from the entry's own version", async () => {
  const { migrate } = await visit();
  const step = (to) => (name, data) => [...data, `${name} ${to}`];
  const steps = { 1: step(2), 2: step(3), 3: step(4) };
  assert.deepEqual(migrate("settings", [], 2, 4, steps), ["settings 3", "settings 4"]);
});

test("a setting with an unknown value falls back", async () => {
  const store = await visit(new Disk({ "durak.settings": entry({ sort: { by: "luck" } }) }));
  assert.equal(store.getSetting("sort", ["suit", "rank"]), "suit");
});

test("puzzle streaks count first tries and consecutive days", async () => {
  const store = await visit();
  for (const [name, solved] of [
    ["daily:2026-12-29", true],
    ["easy:1", true],
    ["easy:2", true],
    ["daily:2026-12-31", false],
    ["daily:2026-12-31", true],
    ["daily:2027-01-01", true],
    ["daily:2027-01-01", false],
  ]) {
    store.noteAttempt(name, solved);
  }
  assert.deepEqual(store.streaks("2027-01-02"), { run: 1, best: 3, days: 2 });
  assert.equal(store.streaks("2027-01-03").days, 0);
});

test("a puzzle whose answer was shown extends no streak, after a reload or on another device", async (t) => {
  const name = "daily:2027-01-01";
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  const store = await visit();
  store.noteAttempt(name, false);
  store.noteAnswerShown(name);
  const reloaded = await visit(store.disk);
  reloaded.noteAttempt(name, true);
  const elsewhere = await visit();
  elsewhere.noteAttempt(name, true);
  elsewhere.importText(reloaded.exportAll());
  for (const device of [reloaded, elsewhere]) {
    assert.deepEqual(device.streaks("2027-01-01"), { run: 0, best: 0, days: 0 });
    assert.equal(device.standingOf(name), "shown");
  }
});

test("looking at the answer of a puzzle already solved takes nothing away", async () => {
  const store = await visit();
  for (const solved of [false, true, false]) store.noteAttempt("daily:2027-01-01", solved);
  store.noteAnswerShown("daily:2027-01-01");
  assert.equal(store.streaks("2027-01-01").days, 1);
});

test("a review with twos in it and no account of luck is kept whole", async () => {
  const store = await visit();
  store.finish("long", { rules: { seats: 3, pack: 52 } });
  const decisions = [{ ...DECISION, move: "2c+2d", best: "5h/3h" }];
  const summary = { ...SUMMARY, account: null, verdict: null };
  const review = { decisions, total: 1, marks: [], summary };
  store.putReview("long", review);
  const reloaded = await visit(store.disk);
  assert.deepEqual(reloaded.getReview("long"), review);
  assert.deepEqual(reloaded.getResult("long").figures, { accuracy: 55 });
});

/** Plays `games` games in a browser that answers a request for persistence with `granted`. */
async function playIn(disk, granted, games) {
  const store = await visit(disk);
  const heard = { requests: 0, troubles: [] };
  let persistent = false;
  navigator.storage = {
    persisted: async () => persistent,
    persist: async () => {
      heard.requests++;
      persistent = granted;
      return granted;
    },
  };
  store.onTrouble((trouble) => heard.troubles.push(trouble));
  for (let n = 0; n < games; n++) {
    store.finish(`game-${store.allResults().length}`);
    await new Promise(setImmediate);
  }
  delete navigator.storage;
  return heard;
}

test("the first finished game asks the browser to keep the data", async () => {
  assert.deepEqual(await playIn(new Disk(), true, 0), { requests: 0, troubles: [] });
  assert.deepEqual(await playIn(new Disk(), true, 12), { requests: 1, troubles: [] });
});

test("where the browser will not promise, the tenth game says so, once", async () => {
  const disk = new Disk();
  assert.deepEqual(await playIn(disk, false, 9), { requests: 1, troubles: [] });
  assert.deepEqual(await playIn(disk, false, 1), { requests: 0, troubles: ["erasable"] });
  assert.deepEqual(await playIn(disk, false, 5), { requests: 0, troubles: [] });
});

test("a review that speaks of a shown trump is still there after a reload", async () => {
  const store = await visit();
  store.reviewed("one", [{ move: "^7h" }]);
  const [decision] = (await visit(store.disk)).getReview("one").decisions;
  assert.equal(decision.move, "^7h");
});
