// Keeping a room's stream open: where it starts again, how soon, and when it does not.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openStream } from "../../src/durak/page/js/connection/room-stream.js";
import { mayStream } from "../../src/durak/page/js/connection/room-tabs.js";

const event = (update) => `id: ${update}\ndata: {"update": ${update}}\n\n`;
const refusal = (code) => `event: refusal\ndata: {"code": "${code}"}\n\n`;
const offline = () => Promise.reject(new TypeError("Failed to fetch"));
const refused = (status, body) => async () => new Response(JSON.stringify(body), { status });

/** Sends these pieces, and then stays silent unless the last is null. */
const sending =
  (...pieces) =>
  async ({ signal }) => {
    const start = (body) => {
      signal.addEventListener("abort", () => body.error(signal.reason));
      for (const piece of pieces) piece === null ? body.close() : body.enqueue(Buffer.from(piece));
    };
    return new Response(new ReadableStream({ start }), { headers: { "Durak-Time": "12.5" } });
  };

/** Opens a stream after update 3, on a clock that only `wait` moves. The last answer repeats. */
function follow(t, answers, lasting = true) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(Math, "random", () => 0);
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const seen = { updates: [], from: [], at: [], asked: [], dropped: [], closed: null, time: null };
  t.mock.method(globalThis, "fetch", (path, init) => {
    assert.deepEqual(
      [path.includes("secret"), init.headers.Authorization],
      [false, "Bearer secret"],
    );
    seen.asked.push(path.split("?")[1]);
    seen.from.push(Number(init.headers["Last-Event-ID"]));
    return (answers[seen.at.push(now) - 1] ?? answers.at(-1))(init);
  });
  const stream = openStream({ room: "room", key: "secret" }, 3, {
    lasting: () => lasting,
    update: ({ update }) => seen.updates.push(update),
    opened: (time) => Object.assign(seen, { time }),
    dropped: ({ code }) => seen.dropped.push(code),
    closed: ({ code }) => Object.assign(seen, { closed: code }),
  });
  t.after(stream.stop);
  async function wait(ms) {
    for (const end = now + ms; ; now += 250, t.mock.timers.tick(250)) {
      await new Promise(setImmediate);
      if (now >= end) return seen;
    }
  }
  return { stream, wait };
}

test("a stream cut in the middle of an update goes on from the last whole one", async (t) => {
  const [head, tail] = [event(5).slice(0, 15), event(5).slice(15)];
  const cut = sending(":\n\n", event(4), head, tail + event(6).slice(0, 20), null);
  const { updates, from, time } = await follow(t, [cut, sending(event(6))]).wait(500);
  assert.deepEqual([updates, from, time], [[4, 5, 6], [3, 5], 12.5]);
});

test("a stream that falls silent is given up for another", async (t) => {
  const { wait } = follow(t, [sending(event(4)), sending(":\n\n")]);
  assert.deepEqual((await wait(13_000)).from, [3]);
  assert.deepEqual((await wait(2000)).from, [3, 4]);
});

test("so is one that does not bring an update which a reply has shown", async (t) => {
  const { stream, wait } = follow(t, [sending(event(4)), sending(":\n\n")]);
  stream.expect(4);
  assert.deepEqual((await wait(3000)).from, [3]);
  stream.expect(5);
  const { from, dropped } = await wait(3000);
  assert.deepEqual([from, dropped], [[3, 4], []]);
});

test("behind a tunnel that holds a stream back, each update ends an answer of its own", async (t) => {
  const whole = (text) => sending(`:\n\n${text}`, null);
  const answers = [sending(), whole(""), whole(event(4)), whole(event(5)), sending()];
  const { asked, at, updates, dropped } = await follow(t, answers).wait(9000);
  assert.deepEqual(asked, ["seconds=25", "seconds=0", ...Array(3).fill("seconds=10&once=true")]);
  assert.deepEqual([at.at(-1), updates, dropped], [2000, [4, 5], []]);
});

test("a connection that was only slow to begin goes back to one stream", async (t) => {
  const answers = [sending(), sending(null), sending(":\n\n", event(4), null), sending(":\n\n")];
  const { asked, dropped } = await follow(t, answers).wait(9000);
  assert.deepEqual([asked.slice(2), dropped], [["seconds=10&once=true", "seconds=25"], []]);
});

for (const [name, answer] of [
  ["no connection", offline],
  ["a proxy's own error", async () => new Response("<html>", { status: 404 })],
  ["a hotel's sign-in page", async () => new Response("<html>")],
  ["a server that is stopping", sending(null)],
  ["a database that is away", sending(refusal("rooms_unavailable"), null)],
]) {
  test(`with ${name}, it tries for ever, at most three seconds apart`, async (t) => {
    const { at, closed } = await follow(t, [answer]).wait(10_000);
    assert.deepEqual([at, closed], [[0, 250, 750, 1750, 3750, 6750, 9750], null]);
  });
}

test("a server that asks for time is given it", async (t) => {
  const busy = refused(429, { code: "too_many_streams", seconds: 5 });
  const { at, dropped } = await follow(t, [busy, sending(":\n\n")]).wait(6000);
  assert.deepEqual([at, dropped], [[0, 5000], ["too_many_streams"]]);
});

for (const [code, answer] of [
  ["removed", sending(refusal("removed"), null)],
  ["room_expired", refused(410, { code: "room_expired" })],
]) {
  test(`${code} ends it`, async (t) => {
    const { at, closed } = await follow(t, [answer]).wait(5000);
    assert.deepEqual([at, closed], [[0], code]);
  });
}

test("a tab that may not hold a stream asks now and then, and at once when told of news", async (t) => {
  const { stream, wait } = follow(t, [sending(event(4), null), sending(null)], false);
  assert.deepEqual((await wait(2000)).at, [0, 1500]);
  stream.hear(4);
  assert.deepEqual((await wait(0)).at, [0, 1500]);
  stream.hear(5);
  const { at, from, dropped } = await wait(0);
  assert.deepEqual([at, from, dropped], [[0, 1500, 2000], [3, 4, 4], []]);
});

test("the tab used last holds a room's stream, and only three rooms have one", () => {
  const streaming = (rooms, at = (tab) => tab) => {
    const claims = [...rooms].map((room, tab) => ({ tab, room, at: at(tab) }));
    return claims.filter((own) => mayStream(own, claims)).map(({ tab }) => tab);
  };
  assert.deepEqual(streaming("aaaaaa"), [5]);
  assert.deepEqual(
    streaming("aaaaaa", () => 1),
    [5],
  );
  assert.deepEqual(streaming("abcdef"), [3, 4, 5]);
  assert.deepEqual(streaming("abcbbb"), [0, 2, 5]);
});
