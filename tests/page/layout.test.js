import assert from "node:assert/strict";
import { test } from "node:test";
import { layout as forTwo } from "../../src/durak/page/js/board/layout.js";
import { layout as forMore } from "../../src/durak/page/js/board/ring.js";
import { undealt } from "../../src/durak/page/js/board/scene.js";
import { RANKS, SUITS } from "../../src/durak/page/js/cards.js";

const CARDS = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
/** What is left for the board on screens of 320x568, 360x640, 412x915, 844x390 and 1440x900. */
const SIZES = [
  { width: 320, height: 466, band: 36 },
  { width: 360, height: 538, band: 36 },
  { width: 412, height: 789, band: 46 },
  { width: 641, height: 390, band: 26 },
  { width: 1240, height: 774, band: 46 },
];

function* tables() {
  for (const size of SIZES) {
    for (let seats = 2; seats <= 6; seats++) {
      for (let held = 1; held <= 52 - seats; held++) {
        const scene = { ...undealt(0, { seats, pack: 52 }), trump: "h", deck_size: 0 };
        scene.hands = scene.hands.map((_, seat) => (seat ? [null] : CARDS.slice(0, held)));
        const name = `${held} cards at ${seats} seats on ${size.width}`;
        yield { name, size, ...(seats > 2 ? forMore : forTwo)(scene, size, "suit") };
      }
    }
  }
}

test("a hand of any size at any table is on the board, with 24 px of every card showing", () => {
  for (const { name, size, places } of tables()) {
    assert.equal(places.length, 52, name);
    for (const { pose } of places.filter(({ zone }) => zone === "hand")) {
      assert.ok(Math.min(pose.showing.width, pose.showing.height) >= 24, name);
      assert.ok(pose.x >= 0 && pose.x + pose.width <= size.width, name);
      assert.ok(pose.y + pose.width * 1.4 <= size.height, name);
    }
  }
});

test("no zone lies over another", () => {
  const apart = (a, b) => a.x + a.width <= b.x + 0.01 || a.y + a.height <= b.y + 0.01;
  for (const { name, zones } of tables()) {
    for (const [one, a] of Object.entries(zones)) {
      for (const [other, b] of Object.entries(zones)) {
        assert.ok(a === b || apart(a, b) || apart(b, a), `${one} and ${other}: ${name}`);
      }
    }
  }
});

test("the others sit clockwise, which is from left to right, wherever the near seat is", () => {
  const { zones } = forMore({ ...undealt(3, { seats: 5 }), trump: "h" }, SIZES[0], "suit");
  const lefts = [4, 0, 1, 2].map((seat) => zones[`seat-${seat}`].x);
  assert.deepEqual(
    lefts,
    lefts.toSorted((a, b) => a - b),
  );
  assert.equal(new Set(lefts).size, 4);
});
