// What each tap does to a position that is being set up.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  blank,
  boutOf,
  discardSize,
  fieldsOf,
  tapCard,
  tapCount,
  unfilled,
  withPart,
  withRules,
} from "../../src/durak/page/js/screens/analysis/draft.js";

/** Each word is a card, a number, or "@" and a place to make active. */
function tapOne(draft, word) {
  if (word.startsWith("@")) return { ...draft, active: word.slice(1) };
  return /^\d+$/.test(word) ? tapCount(draft, Number(word)) : tapCard(draft, word);
}
const tap = (words, start = blank({})) => words.split(" ").reduce(tapOne, start);
const LEAD = tap("Kd 12 6s 7h 9d Kc Kh 8c");
const tableAfter = (words, start = LEAD) => fieldsOf(tap(`@table ${words}`, start)).table.join(" ");

test("trumps, the deck and the hand follow each other with no tap between", () => {
  const { trump, deck_size, hand, hand_sizes, attacker } = fieldsOf(LEAD);
  assert.deepEqual(
    [trump, deck_size, hand.join(" "), hand_sizes, attacker],
    ["Kd", 12, "6s 7h 9d Kc Kh 8c", [6, 6], 0],
  );
  assert.equal(discardSize(LEAD), 12);
  assert.deepEqual([blank({}), tap("Kd"), tap("Kd 12"), LEAD].map(unfilled), [
    "trump",
    "deck",
    "hand",
    null,
  ]);
});

test("a card is in one place: a tap moves it there, and a second takes it back", () => {
  const moved = tap("@known-1 6s Kd @discard 7h 7h", LEAD);
  assert.deepEqual(
    [moved.hand, moved.known[1], moved.discard, moved.trump],
    [["9d", "Kc", "Kh", "8c"], ["6s", "Kd"], [], "d"],
  );
  assert.deepEqual(tap("@deck 0 @trump 9d", LEAD).hand, LEAD.hand);
  assert.deepEqual(tap("@known-0 6s 7h @hand 7h", LEAD).known[0], ["6s"]);
});

test("cards on the table pair up as they would have been laid", () => {
  assert.equal(tableAfter("7s 9s 9h"), "9s/7s 9h");
  assert.equal(tableAfter("7s 7c 10c 6d"), "6d/7s 10c/7c");
  assert.equal(tableAfter("7s 7d"), "7s 7d");
  assert.equal(tableAfter("7s @cover-7s 7d 7c"), "7d/7s 7c");
  assert.equal(tableAfter("7s 9s 9s"), "7s");
  assert.equal(tableAfter("7s 9s 7s"), "");
  assert.equal(
    tableAfter("10d", { ...tap("@table 7s 10s 7c", LEAD), taking: true }),
    "10s/7s 7c 10d",
  );
});

test("the attacker follows the table until one is chosen", () => {
  const attacked = tap("@table 7s", withRules(LEAD, { seats: 4 }));
  const drafts = [attacked, tap("9s", attacked), { ...attacked, attacker: 0 }];
  drafts.push(tapCount({ ...attacked, active: "count-3" }, "out"));
  assert.deepEqual(
    drafts.map((draft) => fieldsOf(draft).attacker),
    [3, 0, 0, 2],
  );
});

test("another seat's number of cards follows the table until it is given", () => {
  const taps = ["@table 7s", "@table 7s 7c 9s", "@table 7s 9s", "@count-1 8 @table 7s"];
  taps.push("@known-1 6c 6d 6h 7c 7d 7s 8d");
  assert.deepEqual(
    taps.map((words) => fieldsOf(tap(words, LEAD)).hand_sizes[1]),
    [5, 4, 5, 8, 7],
  );
});

test("a smaller table or pack drops only what no longer fits", () => {
  const large = { ...tap("@known-3 As", withRules(LEAD, { seats: 4 })), attacker: 3 };
  const { hand, known, attacker } = fieldsOf(withRules(large, { pack: 24 }));
  assert.deepEqual([hand, known, attacker], [["9d", "Kc", "Kh"], [[], []], 0]);
  assert.deepEqual(withRules(withRules(large, {}), { seats: 4 }).known[3], ["As"]);
});

const without = (seat, rules) =>
  tapCount({ ...withRules(LEAD, rules), active: `count-${seat}` }, "out");
const parts = (draft) => [boutOf(draft).attacker, boutOf(draft).defender, fieldsOf(draft).attacker];

test("with the partner out, the player attacks either opponent", () => {
  const alone = without(2, { seats: 4, teams: true });
  assert.deepEqual(parts(alone), [0, 1, 0]);
  const third = withPart(alone, "defender", 3);
  assert.deepEqual(parts(third), [0, 3, 2]);
  assert.deepEqual(fieldsOf(tap("@table 7s 9s", third)).hand_sizes, [6, 6, 0, 5]);
  assert.deepEqual(parts(withPart(alone, "attacker", 1)), [1, 0, 1]);
});

test("choosing the defender chooses the attacker, past a seat that is out", () => {
  const three = without(2, { seats: 4 });
  assert.deepEqual(parts(withPart(three, "defender", 3)), [1, 3, 1]);
  assert.deepEqual(parts({ ...three, attacker: 2 }), [0, 1, 0]);
});

test("in three against three, an empty chair is played by the next partner who is in", () => {
  const seated = withRules(LEAD, { seats: 6, teams: true });
  const defenderWith = (...out) => {
    const counts = seated.counts.map((_, seat) => (out.includes(seat) ? "out" : 3));
    return boutOf({ ...seated, counts }).defender;
  };
  assert.deepEqual([defenderWith(), defenderWith(1), defenderWith(1, 3)], [1, 3, 5]);
});

test("a shown trump is forgotten with the rule that allows it", () => {
  const showing = withRules(LEAD, { transfer: true, show_trump: true });
  const shown = { ...tap("@table 9c", showing), trump_shown: true };
  assert.equal(fieldsOf(shown).trump_shown, true);
  assert.equal(fieldsOf(withRules(shown, { transfer: true })).trump_shown, undefined);
});
