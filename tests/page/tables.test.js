// Choosing a table, and the score that each kind of table has.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Disk, sample, visit } from "./device.js";

const STANDARD = { seats: 2, pack: 36, teams: false };
const OTHERS = [{ seats: 3 }, { seats: 4 }, { seats: 4, teams: true }, { pack: 24 }, { pack: 52 }];

test("each kind of table has its own score, which transfer and house rules share", async () => {
  const store = await visit(new Disk(JSON.parse(sample("browser/v1-score-and-game.json"))));
  for (const [n, rules] of OTHERS.entries()) {
    store.finish(`plain-${n}`, { rules: { ...STANDARD, ...rules }, fool: 0 });
    store.finish(`house-${n}`, { rules: { ...rules, transfer: true, first_bout_five: true } });
  }
  assert.deepEqual(store.score(), [1, 0, 0]);
  store.finish("transfer", { rules: { ...STANDARD, transfer: true } });
  assert.deepEqual(store.score("club", STANDARD), [2, 0, 0]);

  store.resetScore("club", OTHERS[0]);
  const scores = [{}, ...OTHERS].map((rules) => store.score("club", rules).join(" "));
  assert.deepEqual(scores, ["2 0 0", "0 0 0", "1 1 0", "1 1 0", "1 1 0", "1 1 0"]);
});

test("only the standard table is written in version 1, which an older page counts", async () => {
  const store = await visit();
  store.finish("standard", { rules: STANDARD });
  assert.equal(JSON.parse(store.exportAll()).version, 1);
  for (const [n, rules] of OTHERS.entries()) store.finish(`other-${n}`, { rules });
  const versions = () =>
    Object.entries(store.disk)
      .filter(([key]) => key.startsWith("durak.result."))
      .map(([, text]) => JSON.parse(text).version);
  assert.deepEqual(versions(), [1, 2, 2, 2, 2, 2]);

  const file = store.exportAll();
  assert.equal(JSON.parse(file).version, 2);
  for (const rules of [{}, ...OTHERS]) store.resetScore("club", rules);
  store.importText(file, { restoreScore: true });
  assert.deepEqual(versions(), [1, 2, 2, 2, 2, 2]);
});

test("a partner shares the fool's result, and a draw is only for those still in", async () => {
  const { outcomeOf } = await visit();
  const results = (outcome) => [0, 1, 2, 3].map((seat) => outcomeOf({ seat, outcome })).join(" ");
  assert.equal(results({ fool: 2, fools: [0, 2], drawn: [] }), "fool escaped fool escaped");
  assert.equal(results({ fool: null, fools: [], drawn: [1, 3] }), "escaped drawn escaped drawn");
  assert.equal(outcomeOf({ seat: 0, outcome: { fool: null } }), "drawn");
});

test("the fool of the last game among the same players defends first", async (t) => {
  const store = await visit();
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  const four = { seats: 4 };
  const leaderAfter = (rules, game) => {
    store.finish(`game-${now}`, { rules, ...game });
    return store.nextLeader(rules);
  };
  assert.equal(leaderAfter(four, { fool: 2 }), undefined);
  store.setSettings({ escaped_leads: true });
  assert.equal(store.nextLeader({}), undefined);
  assert.deepEqual(
    [0, 1, null].map((fool) => leaderAfter({}, { fool })),
    [1, 0, undefined],
  );
  assert.equal(store.nextLeader(four), 1);
  assert.equal(leaderAfter(four, { fool: 0 }), 3);
  assert.equal(leaderAfter(four, { fool: 1, scored: false }), 3);
  assert.equal(leaderAfter(four, { fool: null, outcome: { drawn: [1, 2] } }), undefined);
});

test("the next deal's rules name nothing new for the standard game", async () => {
  const store = await visit();
  assert.deepEqual(store.nextRules(), { transfer: false, first_bout_five: false });
});

test("a choice that does not fit the table waits until it does", async () => {
  const store = await visit();
  const rulesWith = (changes) => {
    store.setSettings(changes);
    const { transfer, first_bout_five, ...rest } = store.nextRules();
    return rest;
  };
  const everything = { teams: true, neighbours_only: true, first_bout_no_transfer: true, pack: 24 };
  assert.deepEqual(rulesWith(everything), { pack: 24 });
  assert.deepEqual(rulesWith({ seats: 3 }), { seats: 3, pack: 24 });
  assert.deepEqual(rulesWith({ seats: 4 }), { seats: 4, pack: 24, teams: true });
  assert.deepEqual(rulesWith({ seats: 5 }), { seats: 5, neighbours_only: true });
  assert.deepEqual(rulesWith({ seats: 2, pack: 52, transfer: true }), {
    pack: 52,
    first_bout_no_transfer: true,
  });
});
