// Figures on the old scale are kept beside today's, and never taken for them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DECISION, Disk, entry, SUMMARY, sample, visit } from "./device.js";

const OLD = "c1251a02634abcd1";
const NEW_REVIEW = { decisions: [DECISION], total: 1, marks: [], summary: SUMMARY };
const FIGURES = { accuracy: 55, cards: 0.7 };

const withOldReview = () =>
  visit(new Disk(JSON.parse(sample("browser/v1-review-and-puzzles.json"))));

test("an old review gives no figure on today's scale, and sets no puzzle", async () => {
  const store = await withOldReview();
  const { summary, decisions } = store.getReview(OLD);
  assert.deepEqual([summary.accuracy, store.isCurrent(summary)], [0, false]);
  assert.equal(decisions[0].judgement, "blunder");
  assert.equal(store.figuresOf(store.getResult(OLD)), null);
  assert.deepEqual(store.exercises().due, []);
});

test("an old review's large loss with no grade reads as too close to call", async () => {
  const row = (best, score) => [0, "6s", best, score, 0.6, null, false];
  const rows = [row("6s", 0.6), row("7s", 0.58), row("7s", 0.5)];
  const review = entry({ rows, total: 3, marks: [], summary: null });
  const { decisions } = (await visit(new Disk({ "durak.review.a": review }))).getReview("a");
  assert.deepEqual(
    decisions.map(({ judgement }) => judgement),
    ["best", "good", "unsure"],
  );
});

test("a new review keeps the old figures", async () => {
  const store = await withOldReview();
  store.putReview(OLD, NEW_REVIEW);
  const { accuracy, luck, figures } = (await visit(store.disk)).getResult(OLD);
  assert.deepEqual([accuracy, luck, figures], [0, 0.5, FIGURES]);
});

test("a review from a server on the old scale gives no figure on today's", async () => {
  const store = await visit();
  store.reviewed("a", [], { summary: { accuracy_scale: undefined, accuracy: 87 } });
  assert.equal(store.figuresOf(store.getResult("a")), null);
});

test("whichever way a file travels, both scales stay and the new review stands", async () => {
  const [old, renewed] = [await withOldReview(), await withOldReview()];
  renewed.putReview(OLD, NEW_REVIEW);
  const [oldFile, newFile] = [old.exportAll(), renewed.exportAll()];
  old.importText(newFile);
  renewed.importText(oldFile);
  for (const store of [old, renewed]) {
    const { accuracy, figures } = store.getResult(OLD);
    assert.deepEqual([accuracy, figures], [0, FIGURES]);
    assert.deepEqual(store.getReview(OLD), NEW_REVIEW);
  }
});
