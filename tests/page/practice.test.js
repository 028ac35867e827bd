// The player's own errors: which come back and when, what each kind costs, and a second try.

import assert from "node:assert/strict";
import { test } from "node:test";

import { standing } from "../../src/durak/page/js/screens/review/standing.js";
import { visit } from "./device.js";

const SOUND = { judgement: "unsure", grade: null, kind: null };
const names = (exercises) => exercises.map(({ name }) => name);

/** Stops the clock, and gives the means to move it to an hour of a day in January. */
function clock(t) {
  const now = t.mock.method(Date, "now");
  const set = (day, hour = 12) => now.mock.mockImplementation(() => +new Date(2027, 0, day, hour));
  set(1);
  return set;
}

test("an error comes back at growing intervals until it is solved three times running", async (t) => {
  const goTo = clock(t);
  const store = await visit();
  store.reviewed("a", [{ ply: 4 }, { ply: 6, ...SOUND }]);
  const answers = [true, false, true, true, true];
  const days = [];
  for (let day = 1; day < 60; day++) {
    goTo(day);
    for (const { name } of store.exercises().due) {
      days.push(day);
      store.noteTry(name, answers.shift());
    }
  }
  assert.deepEqual(days, [1, 4, 5, 8, 15]);
  assert.deepEqual(names(store.exercises().solved), ["a:4"]);
});

test("only the first try counts, and a miss at night is back in the morning", async (t) => {
  const goTo = clock(t);
  const store = await visit();
  store.reviewed("a", [{ ply: 4 }]);
  goTo(1, 23);
  store.noteTry("a:4", false);
  const reloaded = await visit(store.disk);
  assert.equal(reloaded.noteTry("a:4", true), 1);
  assert.deepEqual(names(reloaded.exercises().later), ["a:4"]);
  goTo(2, 7);
  assert.deepEqual(names(reloaded.exercises().due), ["a:4"]);
});

test("returning errors come first, then the newest game's costliest", async (t) => {
  const goTo = clock(t);
  const store = await visit();
  store.reviewed("old", [{ ply: 1 }, { ply: 2 }]);
  store.noteTry("old:2", false);
  goTo(2);
  store.reviewed("new", [{ ply: 3 }, { ply: 4, score: 0.1 }]);
  assert.deepEqual(names(store.exercises().due), ["old:2", "new:4", "new:3", "old:1"]);
});

test("a game played on from another repeats none of its errors", async (t) => {
  const goTo = clock(t);
  const store = await visit();
  store.reviewed("first", [{ ply: 1 }]);
  goTo(2);
  store.reviewed("played-on", [{ ply: 1 }, { ply: 9 }], { scored: false });
  assert.deepEqual(names(store.exercises().due), ["played-on:9", "first:1"]);
});

test("a game that says which moves Club made keeps the player's own errors and figures", async () => {
  const store = await visit();
  for (const [id, plies] of Object.entries({ known: [7], passes: [], unknown: undefined })) {
    store.reviewed(id, [{ ply: 1 }]);
    store.putResults([{ ...store.getResult(id), stood_in: 1, stood_in_plies: plies, friends: [] }]);
  }
  assert.deepEqual(names(store.exercises().due).sort(), ["known:1", "passes:1"]);
  const accuracies = ["known", "unknown"].map(
    (id) => store.figuresOf(store.getResult(id)).accuracy,
  );
  assert.deepEqual(accuracies, [55, undefined]);
});

test("an earlier coach's review stays until today's is whole, and loses to it in a file", async () => {
  const [here, there] = [await visit(), await visit()];
  here.reviewed("a", [{ ply: 1 }], { summary: { coach_version: undefined } });
  here.putReview("a", { decisions: [], total: 1, marks: [[3, 0, 0]], summary: null });
  assert.deepEqual(names(here.exercises().due), ["a:1"]);
  there.reviewed("a", [{ ply: 1, ...SOUND }], { summary: { coach_version: 3, accuracy: 90 } });
  there.importText(here.exportAll());
  here.importText(there.exportAll());
  for (const store of [here, there]) {
    assert.deepEqual(store.exercises().due, []);
    assert.equal(store.figuresOf(store.getResult("a")).accuracy, 90);
  }
});

test("moves that Club may have made, and games that are gone, set no puzzle", async () => {
  const store = await visit();
  for (const id of ["stood-in", "gone"]) store.reviewed(id, [{}]);
  store.putResults([{ ...store.getResult("stood-in"), stood_in: 2 }]);
  store.remove("record.gone");
  assert.deepEqual(store.exercises().due, []);
});

test("the errors and the tries that are kept are bounded", async (t) => {
  const goTo = clock(t);
  const store = await visit();
  for (let game = 1; game <= 101; game++) {
    goTo(game);
    store.reviewed(`g${game}`, [{ ply: 1 }]);
  }
  const { due } = store.exercises();
  assert.deepEqual([due.length, due.at(-1).name], [100, "g2:1"]);
  store.mergeTries(Object.fromEntries(Array.from({ length: 2500 }, (_, n) => [`a:${n}`, [n, 0]])));
  const kept = Object.keys(store.allTries());
  assert.deepEqual([kept.length, kept.includes("a:2499")], [2000, true]);
});

test("the schedule travels in an export, and the later try stands", async (t) => {
  const goTo = clock(t);
  const here = await visit();
  here.reviewed("a", [{ ply: 4 }]);
  here.noteTry("a:4", false);
  const [earlier, there] = [here.exportAll(), await visit()];
  there.importText(earlier);
  goTo(2);
  there.noteTry("a:4", true);
  there.importText(earlier);
  assert.deepEqual(
    [there.preview(earlier).puzzles, here.preview(there.exportAll()).puzzles],
    [0, 1],
  );
  here.importText(there.exportAll());
  for (const store of [here, there]) assert.equal(store.exercises().later[0].run, 1);
});

test("a damaged schedule in a file is counted and left out", async () => {
  const store = await visit();
  for (const practice of [[], { "a:1": [1e99, 0] }, { "a:1": [1, -1] }, { a: [1, 0] }]) {
    const file = JSON.stringify({ format: "durak-export", version: 3, entries: { practice } });
    assert.equal(store.preview(file).skipped, 1);
  }
});

test("kinds of error are ranked by what they cost, and one endgame cannot swamp them", async () => {
  const store = await visit();
  const endgame = { ply: 50, score: 0, best_score: 1, slip: "endgame" };
  store.reviewed("a", [{ ply: 1 }, { ply: 2, score: 0.6 }, { ply: 3, ...SOUND }, endgame]);
  const kinds = store.byKind(store.errorsIn(store.allResults()).errors);
  assert.deepEqual(
    kinds.map(({ kind, loss, errors }) => [kind, loss.toFixed(2), errors[0].decision.ply]),
    [
      ["early_trump", "0.25", 2],
      ["endgame", "0.20", 50],
    ],
  );
});

test("a habit's small losses are counted, though only errors are practised", async () => {
  const store = await visit();
  const small = (ply) => ({ ply, ...SOUND, slip: "fed_rank" });
  const habits = [{ kind: "fed_rank", plies: [2, 4], points: 6 }];
  store.reviewed("a", [{ ply: 1 }, small(2), small(4)], { summary: { habits } });
  store.reviewed("b", [small(6)]);
  const { errors, slips } = store.errorsIn(store.allResults());
  const plies = (found) => found.map(({ decision }) => decision.ply);
  assert.deepEqual([plies(errors), plies(slips)], [[1], [1, 2, 4]]);
});

test("a second try is praised only if it is sound and better than the move played", () => {
  const judged = (move, judgement, score) => ({ move, judgement, score, best_score: 0.6 });
  const error = judged("6s", "inaccuracy", 0.53);
  const cases = [
    [error, judged("7s", "best", 0.6), "found"],
    [error, judged("7s", "good", 0.58), "found"],
    [error, judged("7s", "unsure", 0.55), "unsure"],
    [error, judged("7s", "unsure", 0.5), "worse"],
    [error, judged("7s", "inaccuracy", 0.54), "better"],
    [error, judged("7s", "blunder", 0.2), "worse"],
    [error, error, "same"],
    [judged("6s", "good", 0.59), judged("7s", "good", 0.58), "equal"],
    [judged("6s", "best", 0.6), judged("7s", "best", 0.6), "equal"],
  ];
  for (const [played, tried, expected] of cases) assert.equal(standing(played, tried), expected);
});
