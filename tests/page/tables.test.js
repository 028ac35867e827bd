// Choosing a table, and the score that each kind of table has.

import assert from "node:assert/strict";
import { test } from "node:test";

import { HOUSE_RULES } from "../../src/durak/page/js/house-rules.js";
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

test("a partner shares the fool's result, and a draw is only for those still in", async () => {
  const { outcomeOf } = await visit();
  const results = (outcome) => [0, 1, 2, 3].map((seat) => outcomeOf({ seat, outcome })).join(" ");
  assert.equal(results({ fool: 2, fools: [0, 2], drawn: [] }), "fool escaped fool escaped");
  assert.equal(results({ fool: null, fools: [], drawn: [1, 3] }), "escaped drawn escaped drawn");
  assert.equal(outcomeOf({ seat: 0, outcome: { fool: null } }), "drawn");
});

test("the next deal's rules are at first the standard ones", async () => {
  const store = await visit();
  assert.deepEqual(store.nextRules(), HOUSE_RULES);
});

test("a choice that does not fit the table waits until it does", async () => {
  const store = await visit();
  const rulesWith = (changes) => {
    store.setSettings(changes);
    const rules = Object.entries(store.nextRules());
    return Object.fromEntries(rules.filter(([name, value]) => value !== HOUSE_RULES[name]));
  };
  const everything = { teams: true, neighbours_only: true, first_bout_no_transfer: true, pack: 24 };
  assert.deepEqual(rulesWith(everything), { pack: 24 });
  assert.deepEqual(rulesWith({ seats: 3 }), { seats: 3, pack: 24 });
  assert.deepEqual(rulesWith({ seats: 4 }), { seats: 4, pack: 24, teams: true });
  assert.deepEqual(rulesWith({ seats: 5 }), { seats: 5, neighbours_only: true });
  assert.deepEqual(rulesWith({ seats: 2, pack: 52, transfer: true }), {
    pack: 52,
    transfer: true,
    first_bout_no_transfer: true,
  });
});
