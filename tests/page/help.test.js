// Help says only what holds at the table that it is opened on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RANKS, rankOf } from "../../src/durak/page/js/cards.js";
import en from "../../src/durak/page/js/i18n/strings/help.en.js";
import * as topics from "../../src/durak/page/js/screens/help/topics.js";

const OFF_ON = [false, true];
const HOUSE_RULES = [
  "transfer",
  "first_bout_five",
  "first_bout_no_transfer",
  "neighbours_only",
  "show_trump",
];

/** Every table that can be dealt, at home and with friends. */
function* tables() {
  const choices = { seats: [2, 3, 4, 5, 6], pack: [24, 32, 36, 52], teams: OFF_ON };
  for (const name of [...HOUSE_RULES, "foolDefends", "friends"]) choices[name] = OFF_ON;
  const all = Object.entries(choices).reduce(
    (some, [name, values]) => some.flatMap((one) => values.map((v) => ({ ...one, [name]: v }))),
    [{}],
  );
  for (const { foolDefends, friends, ...rules } of all) {
    if (rules.seats * 6 > rules.pack || (rules.teams && ![4, 6].includes(rules.seats))) continue;
    const here = { rules, foolDefends, friends, computers: rules.seats - 1, clock: null };
    yield friends ? { ...here, computers: 0 } : here;
    if (friends) yield { ...here, computers: rules.seats - 2, clock: 30 };
  }
}

const pagesAt = (here) => ({
  rules: topics.rulesAt(here),
  tips: topics.tipsAt(here),
  questions: topics.questionsAt(here),
  controls: topics.CONTROLS,
});

const keysAt = (here) =>
  Object.entries(pagesAt(here)).flatMap(([page, list]) =>
    list.flatMap(({ name, parts, figures }) => [
      ...["title", ...parts].map((part) => `help.${page}.${name}.${part}`),
      ...Object.keys(figures).map((caption) => `help.figure.${caption}`),
    ]),
  );

test("every sentence is said at some table, and none that is asked for is missing", () => {
  const said = new Set([...tables()].flatMap(keysAt));
  const written = Object.keys(en).filter((key) => key.split(".").length > 2);
  assert.deepEqual([...said].sort(), written.sort());
});

test("a rule or a tool is spoken of exactly where it is in play", () => {
  for (const here of tables()) {
    const { rules, friends } = here;
    const text = keysAt(here)
      .map((key) => en[key])
      .join(" ");
    const expected = [
      [/\bHint\b|\bUndo\b|counter/, !friends],
      [/transfer/i, rules.transfer],
      [/Nobody may transfer/, rules.transfer && rules.first_bout_no_transfer],
      [/show it instead/, rules.transfer && rules.show_trump],
      [/five instead of six/, rules.first_bout_five],
      [/partner/, rules.teams],
      [/neighbours/, rules.neighbours_only && !rules.teams && rules.seats > 2],
      [/clockwise/, rules.seats > 2],
      [/passes for you/, friends || rules.seats > 2],
      [/face-up|face up/, rules.seats * 6 < rules.pack],
      [/fool of the last game/, here.foolDefends],
      [/seconds/, here.clock !== null],
      [/Does the computer see/, here.computers > 0],
      [/\b(24|32|36|52)\b/, false],
    ];
    for (const [words, holds] of expected) {
      assert.equal(words.test(text), holds, `${words} at ${JSON.stringify(here)}`);
    }
  }
});

test("the pictures use every rank of the pack, and no other", () => {
  for (const here of tables()) {
    const cards = Object.values(pagesAt(here))
      .flat()
      .flatMap(({ figures }) => Object.values(figures).flatMap((one) => one.split(/[ /]/)));
    assert.deepEqual(new Set(cards.map(rankOf)), new Set(RANKS.slice(-here.rules.pack / 4)));
  }
});
