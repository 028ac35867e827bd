// What a room's finished game says, once stored, about who played it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RECORD, visit } from "./device.js";

const ended = (own = {}, friend = {}, stood_in_plies = []) => ({
  game: { id: "shared" },
  view: { seat: 0, trump: "h", rules: {}, outcome: { fool: 1 } },
  ending: { record: RECORD },
  players: [
    { id: 1, name: "Anna", took_part: true, ...own },
    { id: 2, name: "Boris", took_part: true, ...friend },
  ],
  stood_in_plies,
});

test("the moves that Club chose are noted, and a game that was all Club's is left out", async () => {
  const store = await visit();
  store.keepGame(ended({ took_part: false }, {}, [0, 4]));
  assert.deepEqual(store.allResults(), []);
  store.keepGame({ ...ended({ computer_moves: 3 }, {}, [0, 4]), others_stood_in: [1] });
  const { stood_in, stood_in_plies, others_stood_in } = store.getResult("shared");
  assert.deepEqual([stood_in, stood_in_plies, others_stood_in], [2, [0, 4], [1]]);
});

test("where the server has only a count of Club's moves, no plies are made up", async () => {
  const store = await visit();
  store.keepGame(ended({ computer_moves: 3 }, {}, null));
  const { stood_in, stood_in_plies } = store.getResult("shared");
  assert.deepEqual([stood_in, stood_in_plies], [3, undefined]);
});

test("a game is not recorded against a friend who made no move in it", async () => {
  const store = await visit();
  store.keepGame(ended({}, { took_part: false }));
  assert.deepEqual(store.getResult("shared").friends, ["Anna", null]);
});
