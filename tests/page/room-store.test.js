// What a device keeps of rooms: seats that stay secret, and games that count apart.

import assert from "node:assert/strict";
import { test } from "node:test";

import { HOUSE_RULES } from "../../src/durak/page/js/house-rules.js";
import { lastFool } from "../../src/durak/page/js/store/tables.js";
import { Disk, entry, RECORD, sample, visit } from "./device.js";

const KEY = "0123456789abcdef";

const ended = () => ({
  game: { id: "shared" },
  view: { seat: 0, trump: "h", rules: {}, movers: [0, 1, 0], outcome: { fool: 1 } },
  ending: { record: RECORD },
  players: [
    { id: 1, name: "Anna", took_part: true },
    { id: 2, name: "Boris", took_part: true },
  ],
});

test("a game with friends is kept once, and counts in no score against the computer", async () => {
  const store = await visit();
  store.keepGame(ended());
  store.keepGame(ended());
  const [{ outcome, friends }, ...others] = store.allResults();
  assert.deepEqual([outcome, friends, others], ["escaped", ["Anna", "Boris"], []]);
  assert.equal(store.getRecord("shared"), RECORD);
  assert.deepEqual([store.score(), lastFool(store.allResults(), {})], [[0, 0, 0], undefined]);
});

test("an export has the games and never a key, not even from a damaged entry", async () => {
  const damaged = { "durak.room.cut": `{"key": "${KEY}`, "durak.room.odd": entry({ key: KEY }) };
  const store = await visit(new Disk(damaged));
  store.keepSeat("whole", { key: KEY, attempt: KEY });
  store.keepGame(ended());
  assert.deepEqual(
    store.allSeats().map(({ room }) => room),
    ["whole"],
  );
  const file = store.exportAll();
  assert.ok(!file.includes(KEY));
  const elsewhere = await visit();
  elsewhere.importText(file);
  assert.deepEqual(elsewhere.allResults(), store.allResults());
});

test("choosing a table for friends leaves the game against the computer as it was", async () => {
  const store = await visit();
  store.setSettings({ transfer: true });
  store.choose({ seats: 4, teams: true });
  const usual = { ...HOUSE_RULES, transfer: true };
  assert.deepEqual(store.nextRules(store.tableChoice), { ...usual, seats: 4, teams: true });
  assert.deepEqual(store.nextRules(), usual);
});

test("the sample of a seat, its choices and its game opens whole", async () => {
  const store = await visit(new Disk(JSON.parse(sample("browser/v2-friends.json"))));
  const [{ key, kept, game }] = store.allSeats();
  assert.deepEqual([key.length, kept, game.witness.commitment.length], [64, 1, 64]);
  const chosen = { name: "Anna", face: undefined, clock: 60, phrases_muted: false };
  assert.deepEqual(store.ownChoices(), chosen);
  assert.deepEqual(store.allResults()[0].friends, ["Anna", "Борис"]);
  assert.deepEqual(store.asideEntries(), {});
});
