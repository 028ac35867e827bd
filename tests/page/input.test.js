import assert from "node:assert/strict";
import { test } from "node:test";
import {
  interpret,
  interpretEarly,
  NOTHING,
  usableCards,
} from "../../src/durak/page/js/table/input.js";
import { instructionFor } from "../../src/durak/page/js/table/prompt.js";

/** A turn with these attacks open and these moves legal. */
const turn = (attacks, moves, more = {}) => ({
  table: attacks.split(" ").flatMap((attack) => (attack ? [{ attack, defence: null }] : [])),
  legal_moves: moves.split(" "),
  refusals: {},
  move_refusals: {},
  ...more,
});

/** Taps in turn, each on what the one before left selected, and gives the last meaning. */
function tap(view, taps, selection = NOTHING) {
  let meaning = { selection };
  for (const name of taps.split(" ")) {
    const open = view.table.some((pair) => pair.attack === name);
    const one = name.length > 3 ? { button: name } : open ? { attack: name } : { card: name };
    meaning = interpret(view, meaning.selection, one);
  }
  return meaning;
}

const PAIR = turn("", "7c 7s 7c+7s Ad");
const TWO_ATTACKS = turn("7c 7d", "9h/7c 9h/7d 8c/7c take", {
  refusals: { "6s": { code: "wrong_suit", attack: "7c" } },
  move_refusals: { "8c/7d": { code: "wrong_suit", attack: "7d" }, done: { code: "must_defend" } },
});
const hinting = (hinted) => ({ ...NOTHING, hinted });

test("a card with one move plays it", () => {
  assert.equal(tap(PAIR, "7c").move, "7c");
  assert.equal(tap(TWO_ATTACKS, "8c").move, "8c/7c");
});

test("Together picks nothing by itself, even with one pair", () => {
  assert.deepEqual(tap(PAIR, "together").selection.picked, []);
  assert.equal(tap(PAIR, "together 7s 7c together").move, "7c+7s");
});

test("Lay with nothing picked says so and goes on picking", () => {
  const { refusal, selection } = tap(PAIR, "together together");
  assert.deepEqual([refusal.code, selection.picked], ["none_picked", []]);
});

test("a picked card is put back by a second tap, and all of them by Cancel", () => {
  assert.deepEqual(tap(PAIR, "together 7s 7c 7s").selection.picked, ["7c"]);
  assert.deepEqual(tap(PAIR, "together 7s 7c cancel").selection, NOTHING);
});

test("picking refuses a lone card and one too many, and starts afresh on another rank", () => {
  const view = turn("", "7c 7d 7s 7c+7d 7c+7s 7d+7s 8c 8d 8c+8d Ad");
  assert.equal(tap(view, "together Ad").refusal.code, "no_match");
  assert.equal(tap(view, "together 7c 7d 7s").refusal.code, "no_room");
  assert.deepEqual(tap(view, "together 7c 8d").selection.picked, ["8d"]);
});

test("tapping the cards of a hinted pair picks them, with or without Together", () => {
  assert.equal(tap(PAIR, "7c 7s together", hinting("7c+7s")).move, "7c+7s");
  assert.equal(tap(PAIR, "together 7c 7s together", hinting("7c+7s")).move, "7c+7s");
  assert.equal(tap(PAIR, "Ad", hinting("7c+7s")).move, "Ad");
});

test("a card that beats two attacks asks which, unless the player or a hint has said", () => {
  assert.equal(tap(TWO_ATTACKS, "9h").refusal.code, "which_attack");
  assert.equal(tap(TWO_ATTACKS, "7d 9h").move, "9h/7d");
  assert.equal(tap(TWO_ATTACKS, "9h", hinting("9h/7d")).move, "9h/7d");
  assert.equal(tap(TWO_ATTACKS, "7d 9h", hinting("9h/7d")).move, "9h/7d");
  assert.equal(tap(TWO_ATTACKS, "7c 9h", hinting("9h/7d")).move, "9h/7c");
  assert.equal(tap(TWO_ATTACKS, "8c", hinting("9h/7d")).move, "8c/7c");
});

test("a card never goes on another attack than the one chosen", () => {
  assert.deepEqual(tap(TWO_ATTACKS, "7d 8c").refusal, TWO_ATTACKS.move_refusals["8c/7d"]);
  const dropped = interpret(TWO_ATTACKS, NOTHING, { card: "8c", onto: "7d" });
  assert.equal(dropped.move, undefined);
  assert.deepEqual([...usableCards(TWO_ATTACKS, { ...NOTHING, target: "7d" })], ["9h", "7c", "7d"]);
});

test("a second tap lets an attack go, but a double tap does not", () => {
  const { selection } = tap(TWO_ATTACKS, "7d");
  assert.equal(interpret(TWO_ATTACKS, selection, { attack: "7d" }).selection.target, null);
  const twice = interpret(TWO_ATTACKS, selection, { attack: "7d", again: true });
  assert.equal(twice.selection.target, "7d");
});

test("a refusal that names one attack is not given when several are open", () => {
  assert.equal(tap(TWO_ATTACKS, "6s").refusal.code, "beats_none");
});

test("a trump that can beat or transfer leaves the choice to the player", () => {
  assert.deepEqual(tap(turn("7s", "7h/7s >7h take"), "7h").choices, ["7h/7s", ">7h"]);
});

test("a button that cannot be pressed says why, in the server's words or the guide's", () => {
  assert.equal(tap(TWO_ATTACKS, "done").refusal.code, "must_defend");
  const guided = turn("7s", "9s/7s", { otherwise: { code: "guided" } });
  assert.equal(tap(guided, "take").refusal.code, "guided");
  assert.equal(tap(guided, "10s").refusal.code, "guided");
});

test("whatever is tapped, the only moves played are legal ones", () => {
  const taps = ["7c", "7d", "7s", "8c", "9h", "6s", "Ad", "take", "done", "together", "cancel"];
  for (const view of [PAIR, TWO_ATTACKS]) {
    const runs = taps.flatMap((a) => taps.flatMap((b) => taps.map((c) => `${a} ${b} ${c}`)));
    const played = new Set(runs.flatMap((run) => tap(view, run).move ?? []));
    assert.deepEqual(
      [...played].filter((move) => !view.legal_moves.includes(move)),
      [],
    );
    assert.ok(played.size >= 3);
  }
});

test("an early tap keeps its attack, and never means more than it did", () => {
  const early = (view, card, onto, attacks) => interpretEarly(view, { card, onto, attacks });
  assert.equal(early(TWO_ATTACKS, "9h", "7d", ["7c", "7d"]).move, "9h/7d");
  assert.equal(early(TWO_ATTACKS, "8c", "7d", ["7c", "7d"]).refusal.code, "wrong_suit");
  assert.equal(early(TWO_ATTACKS, "8c", null, ["7s"]).refusal.code, "table_changed");
  assert.equal(early(turn("7s", ">7c take"), "7c", null, null).refusal.code, "table_changed");
  assert.equal(early(PAIR, "7c", null, null).move, "7c");
});

test("the prompt asks for a defence only when there is one", () => {
  const defending = { defending: true, taking: false };
  const view = turn("7c 8h", "9c/7c take");
  const asked = (target) => instructionFor(view, { ...NOTHING, target }, defending);
  assert.deepEqual([null, "7c", "8h"].map(asked), ["beatSeveral", "beat", "cannotBeat"]);
  assert.equal(instructionFor(turn("8h", "take"), NOTHING, defending), "mustTake");
  assert.equal(instructionFor(turn("8h", ">8c take"), NOTHING, defending), "onlyTransfer");
});

test("a trump that could be shown is asked about, and picking it means laying it", () => {
  const view = turn("7s", "^7h 7h/7s >7h >7c >7c+7h take");
  assert.deepEqual(tap(view, "7h").choices, ["^7h", "7h/7s", ">7h"]);
  assert.equal(tap(view, "together 7h together").move, ">7h");
  const part = { defending: true, taking: false };
  assert.equal(instructionFor(turn("7s", "^7h 7h/7s take"), NOTHING, part), "beatOrTransfer");
});
