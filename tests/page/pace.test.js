// The pauses at a larger table overlap, and never crowd a card.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FLIGHT_MS } from "../../src/durak/page/js/table/pace.js";
import { createPacer } from "../../src/durak/page/js/table/playback.js";

/** When each event is shown, if each waits as long as it is told to. */
function times(context, ...events) {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const pacer = createPacer();
  return events.map(([type, seat]) => {
    const step = { event: { type, seat }, scene: { seat: 0 } };
    now += pacer.until(step);
    pacer.note(step);
    return now;
  });
}

test("a round of passes takes no longer than the last look at the table", (context) => {
  const passes = [1, 3, 0].map((seat) => ["done", seat]);
  const withPasses = times(context, ["defend", 2], ...passes, ["discard"]);
  assert.equal(withPasses.at(-1), times(context, ["defend", 2], ["discard"]).at(-1));
  assert.ok(withPasses.at(-1) > withPasses.at(-2));
});

test("whatever comes between, a card has landed before the next leaves", (context) => {
  for (const between of [[], [["done", 1]], [["take", 2]], [["done", 0]]]) {
    assert.ok(times(context, ["attack", 1], ...between, ["attack", 3]).at(-1) > FLIGHT_MS);
  }
});
