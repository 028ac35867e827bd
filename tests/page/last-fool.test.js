// Who was the fool of the last game at a kind of table.

import assert from "node:assert/strict";
import { test } from "node:test";

import { lastFool } from "../../src/durak/page/js/store/tables.js";
import { visit } from "./device.js";

test("the last fool is that of the last scored game with the same seats, pairs and pack", async (t) => {
  const store = await visit();
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  const foolAt = (rules) => lastFool(store.allResults(), rules);
  const foolAfter = (rules, game) => {
    store.finish(`game-${now}`, { rules, ...game });
    return foolAt(rules);
  };
  const four = { seats: 4 };
  assert.equal(foolAt({}), undefined);
  assert.equal(foolAfter(four, { fool: 2 }), 2);
  assert.deepEqual(
    [null, 1, 0].map((fool) => foolAfter({}, { fool })),
    [undefined, 1, 0],
  );
  assert.deepEqual([{ pack: 24 }, { ...four, teams: true }].map(foolAt), [undefined, undefined]);
  assert.equal(foolAfter({ pack: 24 }, { fool: 1 }), 1);
  assert.deepEqual([{}, { transfer: true }, four].map(foolAt), [0, 0, 2]);
  assert.equal(foolAfter(four, { fool: 1, scored: false }), 2);
  assert.equal(foolAfter(four, { fool: null, outcome: { drawn: [1, 2] } }), undefined);
});
