import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../src/durak/page/js/board/scene.js";
import {
  advance,
  passesUnasked,
  restingPly,
  turnOf,
} from "../../src/durak/page/js/table/session.js";
import { stepsOf } from "../../src/durak/page/js/table/steps.js";

const view = (fields) => ({
  seat: 0,
  hand: ["9s", "6d"],
  hand_sizes: [2, 3, 3],
  table: [],
  trump: "h",
  face_up: null,
  deck_size: 0,
  taking: false,
  rules: { seats: 3, pack: 36 },
  history: [],
  movers: [],
  legal_moves: [],
  outcome: null,
  out: [],
  ...fields,
});
const attack = (seat, ...cards) => ({ type: "attack", seat, cards });
const defend = (seat, card, on) => ({ type: "defend", seat, card, attack: on });
const done = (seat) => ({ type: "done", seat });
const DISCARD = { type: "discard", cards: [] };
const NEW = { witness: { commitment: null, cards: [] }, bouts: [] };
const parts = (steps) => steps.map(({ scene }) => [scene.attacker, scene.defender, scene.to_move]);

test("each step knows who attacks, defends and is asked, from what follows it", () => {
  const before = sceneOf(view({ attacker: 1, defender: 2, to_move: 1 }));
  const events = [attack(1, "7s"), { type: "transfer", seat: 2, cards: ["7c"] }];
  const end = view({ attacker: 2, defender: 0, to_move: 0 });
  assert.deepEqual(parts(stepsOf(before, events, end)), [
    [1, 2, 2],
    [2, 0, 0],
  ]);
});

test("the parts of the next bout are not shown before this one is cleared and refilled", () => {
  const table = [{ attack: "7s", defence: "8s" }];
  const before = sceneOf(view({ table, attacker: 0, defender: 1, to_move: 0, deck_size: 1 }));
  const draw = { type: "draw", seat: 1, count: 1, cards: [] };
  const events = [done(0), done(2), DISCARD, draw, attack(1, "6c"), { type: "take", seat: 2 }];
  const end = view({ attacker: 1, defender: 2, to_move: 0 });
  assert.deepEqual(parts(stepsOf(before, events, end)), [
    [0, 1, 2],
    [0, 1, null],
    [null, null, null],
    [1, 2, 1],
    [1, 2, 2],
    [1, 2, 0],
  ]);
});

const FACING = sceneOf(
  view({ table: [{ attack: "7s", defence: null }], attacker: 2, defender: 0, to_move: 0 }),
);
const BEATEN = {
  events: [defend(0, "9s", "7s"), done(2), done(1), DISCARD],
  view: view({
    history: ["7s", "9s/7s", "done", "done"],
    legal_moves: ["6d"],
    attacker: 0,
    defender: 1,
    to_move: 0,
  }),
};

test("the gate holds back the last pass and all after it, and offers only Done", () => {
  const { session, steps } = advance(NEW, FACING, BEATEN);
  assert.deepEqual(
    steps.map(({ event }) => event),
    BEATEN.events.slice(0, 2),
  );
  assert.deepEqual(session.pause.events, [done(1), DISCARD]);
  assert.deepEqual(turnOf(session).table, [{ attack: "7s", defence: "9s" }]);
  assert.deepEqual(turnOf(session).legal_moves, ["done"]);
  assert.deepEqual([restingPly(session), session.bouts], [3, [4]]);
});

test("another's defence has no gate", () => {
  const before = { ...FACING, attacker: 1, defender: 2 };
  const events = [defend(2, "9s", "7s"), done(1), DISCARD];
  assert.equal(advance(NEW, before, { ...BEATEN, events }).session.pause, null);
});

test("at three seats or more the page passes whenever there is nothing to add", () => {
  const passes = (fields) =>
    passesUnasked({ pause: null, reply: { view: view({ legal_moves: ["done"], ...fields }) } });
  const own = { attacker: 0, history: ["7s", "8s/7s"], movers: [0, 1] };
  assert.equal(passes({ attacker: 1 }), true);
  assert.equal(passes({ attacker: 1, legal_moves: ["6d", "done"] }), false);
  assert.equal(passes(own), true);
  assert.equal(passes({ ...own, hand_sizes: [1, 1] }), false);
});

test("the cards seen are held against their places in any pack, from any seat", () => {
  const rules = { seats: 3, pack: 52 };
  const before = sceneOf(view({ seat: 2, rules, hand: [], hand_sizes: [0, 0, 0] }));
  const deal = { type: "deal", hand: ["2c"], hand_sizes: [6, 6, 1], face_up: "5h", deck_size: 34 };
  const draws = [1, 2].map((seat) => ({ type: "draw", seat, count: 2, cards: ["3c", "4c"] }));
  const { witness } = advance(NEW, before, { view: view(), events: [deal, ...draws] }).session;
  assert.deepEqual(
    witness.cards.map(({ at }) => at),
    [12, 51, 20],
  );
});
