import assert from "node:assert/strict";
import { test } from "node:test";

import { loadStrings } from "../../src/durak/page/js/i18n/i18n.js";
import {
  epaulettesOf,
  foolsOf,
  missesGames,
  nameOf,
  namesOf,
  nextGame,
  overdueSeats,
  passDelay,
  rematchAnswers,
  secondsLeft,
} from "../../src/durak/page/js/room/people.js";
import { roomInAddress } from "../../src/durak/page/js/ui/address.js";

await loadStrings("table");

const person = (name, more) => ({ name, away: null, hand_over_at: null, fools: 0, ...more });
const COMPUTER = { name: null, level: "master", fools: 0 };

test("no two seats are called alike, and a computer gives way to its namesake", () => {
  const players = [person("Anna"), COMPUTER, person("Vera"), person("You"), person("Vera")];
  assert.deepEqual(namesOf({ players, seat: 0 }), ["You", "Nina", "Vera", "You 2", "Vera 2"]);
  const full = [person("Boris"), COMPUTER, COMPUTER, COMPUTER, COMPUTER, COMPUTER];
  const names = namesOf({ players: full, waiting: [person("Gleb", { id: 9 })], seat: null });
  assert.deepEqual(names, ["Boris", "Vera", "Ivan", "Nina", "Gleb 2", "Zoya"]);
  assert.deepEqual(namesOf({ players: [COMPUTER, person("Anna")], seat: 1 }), ["Bear", "You"]);
});

test("a long name is cut between letters", () => {
  const [name] = namesOf({ players: [person("👍🏽".repeat(20)), null], seat: null });
  assert.equal(name, `${"👍🏽".repeat(15)}…`);
});

test("a seat can be handed over from its time, by somebody else who is at the table", () => {
  const players = [person("Anna", { id: 1 }), person("Boris", { id: 2, hand_over_at: 50 })];
  const room = {
    players,
    waiting: [person("Vera", { id: 3 })],
    seat: 0,
    player: 1,
    phase: "playing",
  };
  assert.deepEqual([overdueSeats(room, 49), overdueSeats(room, 50)], [[], [1]]);
  assert.deepEqual(overdueSeats({ ...room, seat: 1, player: 2 }, 99), []);
  assert.deepEqual(overdueSeats({ ...room, seat: null, player: 3 }, 99), [1]);
  assert.deepEqual(overdueSeats({ ...room, phase: "over" }, 99), []);
  players[0].rematch = true;
  assert.deepEqual(overdueSeats({ ...room, phase: "over" }, 99), [1]);
  players[0].away = "left";
  assert.deepEqual(overdueSeats(room, 99), []);
});

test("namesakes keep their names as they change places", () => {
  const [first, second] = [person("Anna", { id: 1 }), person("Anna", { id: 7 })];
  for (const [seated, waits] of [
    [first, second],
    [second, first],
  ]) {
    const room = { players: [seated, COMPUTER], waiting: [waits], seat: 0 };
    assert.deepEqual(
      [1, 7, 9].map((id) => nameOf(room, id)),
      ["Anna", "Anna 2", ""],
    );
  }
});

test("the next game has its own seats and rules, and whoever gives way joins the back of the queue", () => {
  const [a, b, c, d] = [..."ABCD"].map((name, id) => person(name, { id }));
  const next = { seats: [0, 2, null], level: "expert", clock: 30 };
  const room = nextGame({ players: [a, b], waiting: [c, d], seat: 1, player: 1, game: {}, next });
  assert.deepEqual(
    room.players.map((one) => one.name ?? one.level),
    ["A", "C", "expert"],
  );
  assert.deepEqual(
    [room.waiting.map((one) => one.name), room.seat, room.clock],
    [["D", "B"], null, 30],
  );
});

test("the clock reads between full and nothing", () => {
  const room = { clock: 30, game: { deadline: 100 } };
  const readings = [60, 80, 120].map((now) => secondsLeft(room, now));
  assert.deepEqual(readings, [30, 20, 0]);
  assert.equal(secondsLeft({ clock: 30, game: { deadline: null } }, 0), null);
});

test("the tally does not give away an end that is still being shown", () => {
  const players = [person("Anna", { fools: 2 }), person("Boris", { fools: 1 })];
  const room = { players, view: { outcome: { fools: [0] } } };
  assert.deepEqual(foolsOf(room, false), [1, 1]);
  assert.deepEqual(foolsOf(room, true), [2, 1]);
});

test("this game's epaulettes are not counted until its end is shown", () => {
  const players = [person("Anna", { epaulettes: 3 }), person("Boris", { epaulettes: 1 })];
  const room = { players, view: { outcome: { epaulettes: 2, epaulettes_on: 0 } } };
  assert.deepEqual(epaulettesOf(room, false), [1, 1]);
  assert.deepEqual(epaulettesOf(room, true), [3, 1]);
});

test("a rematch waits neither for computers nor for those who are away", () => {
  const others = [person("B", { rematch: true }), person("C"), person("D", { away: "left" })];
  const answers = rematchAnswers({ players: [person("A"), ...others, COMPUTER], seat: 0 });
  assert.deepEqual(answers, { asking: [1], awaited: [2], away: [3] });
});

test("games are missing if the player took part in one between the last kept and this", () => {
  const room = { game: { number: 9 }, games_played: [1, 4, 9] };
  assert.deepEqual([missesGames(room, 3), missesGames(room, 4)], [true, false]);
  assert.equal(missesGames({ game: null, games_played: [] }, 0), false);
});

test("the pause before a pass varies, unless all can see that nothing could be added", () => {
  const view = { table: [{}], limit: 6, hand: ["7s"] };
  assert.deepEqual([passDelay(view, 0), passDelay(view, 1)], [900, 2600]);
  assert.ok(new Set([1, 2, 3].map(() => passDelay(view))).size > 1);
  assert.equal(passDelay({ ...view, limit: 1 }, 1), passDelay({ ...view, hand: [] }, 0));
});

for (const [search, room] of [
  ["", null],
  ["?utm_source=chat", null],
  ["?room=abc234", "abc234"],
  ["?room=ABC234).&fbclid=1", "abc234"],
  ["?room=../../healthz", "healthz"],
  ["?room=", "none"],
]) {
  test(`"${search}" names the room ${room}`, () => {
    globalThis.location = { search };
    assert.equal(roomInAddress(), room);
  });
}
