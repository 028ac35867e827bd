// Choosing a table, and the score that each kind of table has.

import assert from "node:assert/strict";
import { test } from "node:test";

import { HOUSE_RULES } from "../../src/durak/page/js/house-rules.js";
import { Disk, sample, visit } from "./device.js";

const STANDARD = { seats: 2, pack: 36, teams: false };
const OTHERS = [{ seats: 3 }, { seats: 4 }, { seats: 4, teams: true }, { pack: 24 }, { pack: 52 }];
OTHERS.push({ pack: 32 }, { seats: 6 }, { seats: 6, teams: true });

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
  assert.deepEqual(scores, ["2 0 0", "0 0 0", ...OTHERS.slice(1).map(() => "1 1 0")]);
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
  assert.deepEqual(rulesWith({ seats: 6, pack: 32, show_trump: true }), { seats: 6, teams: true });
  assert.deepEqual(rulesWith({ seats: 2, pack: 52, transfer: true }), {
    pack: 52,
    transfer: true,
    first_bout_no_transfer: true,
    show_trump: true,
  });
});

test("a choice of pairs that was waiting at six seats does not become three against three", async () => {
  const teamsAt = async (seats, version) => {
    const entry = JSON.stringify({ version, data: { seats, teams: true } });
    return (await visit(new Disk({ "durak.settings": entry }))).nextRules().teams;
  };
  assert.deepEqual(
    [await teamsAt(6, 3), await teamsAt(4, 3), await teamsAt(6, 4)],
    [false, true, true],
  );
});

test("epaulettes are counted on whoever wears them, and travel in an export", async () => {
  const store = await visit();
  const rules = { seats: 6, teams: true };
  const finish = (id, fools, epaulettes, epaulettes_on) =>
    store.finish(id, { rules, fool: fools[0], outcome: { fools, epaulettes, epaulettes_on } });
  finish("own", [0, 2, 4], 2, 0);
  finish("partner", [0, 2, 4], 4, 2);
  finish("opponent", [1, 3, 5], 1, 3);
  finish("none", [1, 3, 5], 0, null);
  const file = store.exportAll();
  const other = await visit();
  other.importText(file);
  for (const device of [store, other]) {
    const { assisted, ...score } = device.getScore("club", rules);
    assert.deepEqual(score, { escaped: 2, fool: 2, drawn: 0, worn: 2, hung: 1 });
  }
});
