// A room's updates on a real flow, with nothing drawn: each event is shown once, and in order.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Disk, entry } from "./device.js";

globalThis.localStorage = new Disk({ "durak.settings": entry({ speed: "instant" }) });
globalThis.matchMedia = () => ({ matches: true });
const JS = "../../src/durak/page/js/";
const { createFollower } = await import(`${JS}room/follow.js`);
const { createFlow } = await import(`${JS}table/flow.js`);

const HAND = ["7s", "7c", "Ah"];
const attack = (seat, ...cards) => ({ type: "attack", seat, cards });
const defend = (seat, card, on) => ({ type: "defend", seat, card, attack: on });
const DEAL = { type: "deal", hand: HAND, hand_sizes: [3, 3], face_up: "6h", trump: "h" };

function update(number, events, view, more = {}) {
  const { history = [], legal_moves = [] } = view;
  return {
    ...{ update: number, continues: true, events, notices: [], ending: null },
    players: [{ name: "Anna" }, { name: "Boris" }],
    game: { id: "first", commitment: "hash", ply: history.length },
    view: {
      ...{ seat: 0, hand: HAND, hand_sizes: [3, 3], table: [], trump: "h", deck_size: 0 },
      ...{ rules: {}, history, movers: [], legal_moves, outcome: null, attacker: 0, defender: 1 },
      ...{ refusals: {}, move_refusals: {}, to_move: legal_moves.length ? 0 : 1, ...view },
    },
    ...more,
  };
}

const laid = (card, defence = null) => ({ table: [{ attack: card, defence }] });
const dealt = update(3, [{ ...DEAL, deck_size: 0 }], { legal_moves: HAND });
const led = (card = "7s") => update(4, [attack(0, card)], { history: [card], ...laid(card) });
const beaten = (...legal_moves) =>
  update(5, [defend(1, "8s", "7s")], {
    ...{ history: ["7s", "8s/7s"], legal_moves },
    ...laid("7s", "8s"),
  });

const tick = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

function sitDown(start = { latest: 3 }, passDelay = 0) {
  const seen = { events: [], sounded: [], sent: [], phases: [], live: [] };
  const connection = {
    move: ({ game }, move) => new Promise(() => seen.sent.push(`${game.ply} ${move}`)),
  };
  const host = { failed: assert.fail, waiting: () => "", passDelay: () => passDelay };
  const flow = createFlow(connection, host, {
    draw: () => seen.phases.at(-1) === flow.state.phase || seen.phases.push(flow.state.phase),
    report(event, silent) {
      seen.events.push([event.type, ...(event.cards ?? [])].join(" "));
      if (!silent) seen.sounded.push(event.type);
    },
    invite() {},
    untilLanded: () => 0,
    echoes: { arm() {}, left: () => 0 },
  });
  const follower = createFollower(flow, start, {
    hidden: () => false,
    begin: (shown, live) => live && seen.live.push(shown.update),
    end() {},
  });
  async function hear(...updates) {
    for (const one of updates) {
      follower.push(one);
      await tick();
    }
  }
  return { flow, seen, hear, progress: follower.progress };
}

test("the player's own move is shown when made, and not again when it comes back", async () => {
  const { flow, seen, hear } = sitDown();
  await hear(dealt);
  flow.play("7s");
  assert.deepEqual(seen.events, ["deal", "attack 7s"]);
  await hear(led(), beaten("7c", "done"));
  assert.deepEqual(seen.events, ["deal", "attack 7s", "defend"]);
  assert.deepEqual(seen.phases, ["busy", "your-move", "busy", "waiting", "busy", "your-move"]);
  assert.deepEqual(seen.sent, ["0 7s"]);
});

test("a move that the clock or another tab made first replaces the player's", async () => {
  const { flow, hear, progress } = sitDown();
  await hear(dealt);
  flow.play("7s");
  await hear(led("7c"));
  assert.deepEqual(flow.state.scene.table, laid("7c").table);
  assert.equal(progress().pending, null);
});

test("news without a move leaves an unanswered move on its way", async () => {
  const { flow, hear, progress } = sitDown();
  await hear(dealt);
  flow.play("7s");
  const signal = flow.turnSignal();
  await hear({ ...dealt, update: 4, events: [] });
  assert.deepEqual([signal.aborted, progress().pending], [false, { move: "7s", ply: 0 }]);
});

test("a reload shows what was missed, not what was shown, and offers no turn that has gone", async () => {
  const before = sitDown();
  await before.hear(dealt);
  const { seen, hear, progress } = sitDown({ latest: 5, shown: 3, progress: before.progress() });
  await hear(dealt, led(), beaten("7c", "done"));
  assert.deepEqual(seen.events, ["attack 7s", "defend"]);
  assert.deepEqual([seen.sounded, seen.live], [["defend"], [5]]);
  assert.deepEqual(seen.phases, ["busy", "your-move"]);
  assert.deepEqual(progress().witness, before.progress().witness);
  assert.deepEqual(progress().witness.cards[0], { at: 0, cards: HAND });
});

for (const [arrived, updates, sent] of [
  [false, [dealt], ["0 7s"]],
  [true, [dealt, led()], []],
]) {
  test(`after a reload, a move that ${arrived ? "had" : "had not"} arrived counts once`, async () => {
    const before = sitDown();
    await before.hear(dealt);
    before.flow.play("7s");
    const start = { latest: updates.at(-1).update, shown: 3, progress: before.progress() };
    const { seen, hear } = sitDown(start);
    await hear(...updates);
    assert.deepEqual([seen.sent, seen.events], [sent, ["attack 7s"]]);
  });
}

test("a stream that starts afresh is drawn as it stands, even from further back", async () => {
  const { flow, seen, hear } = sitDown({ latest: 9 });
  await hear({ ...beaten("7c", "done"), continues: false, events: [] });
  assert.deepEqual([seen.events, flow.state.phase, flow.state.ply], [[], "your-move", 2]);
});

test("a hash first met after the player has moved is not vouched for", async () => {
  const { hear, progress } = sitDown({ latest: 4 });
  await hear(update(4, [], { history: ["7s"], movers: [0] }, { continues: false }));
  assert.equal(progress().witness.commitment, null);
});

test("a forced pass waits its time at any speed, and is never offered as a turn", async () => {
  const { seen, hear } = sitDown({ latest: 5 }, 80);
  await hear(beaten("done"));
  assert.deepEqual(seen.sent, []);
  await tick(100);
  assert.deepEqual([seen.sent, seen.phases], [["2 done"], ["busy"]]);
});

test("a defender is not asked for a Done that the others would have to wait for", async () => {
  const { flow, seen, hear } = sitDown({ latest: 5 });
  const defending = { attacker: 1, defender: 0, ...laid("6s", "7s") };
  const cleared = [
    { type: "done", seat: 1 },
    { type: "discard", cards: [] },
  ];
  await hear(
    update(5, [], defending),
    update(6, cleared, { history: ["done"], legal_moves: HAND }),
  );
  assert.deepEqual([seen.events, flow.turn().legal_moves], [["done", "discard"], HAND]);
});

test("a card tapped early waits while a friend thinks, and is then played", async () => {
  const { flow, seen, hear } = sitDown();
  await hear(dealt);
  flow.play("7s");
  flow.update({ early: [{ card: "7c", onto: null, attacks: null }] });
  await hear(led());
  assert.deepEqual([flow.state.phase, seen.sent], ["waiting", ["0 7s"]]);
  await hear(beaten("7c", "done"));
  assert.deepEqual(seen.sent, ["0 7s", "2 7c"]);
});
