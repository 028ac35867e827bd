// Waiting for the server: what the player is told, when a request is sent again, and when not.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { perform } from "../../src/durak/page/js/connection/requests.js";
import { loadStrings } from "../../src/durak/page/js/i18n/i18n.js";

/** As much of an element as a notice needs. */
class Element extends EventTarget {
  children = [];
  dataset = {};
  setAttribute() {}
  removeAttribute() {}
  replaceChildren(text) {
    this.textContent = text;
  }
  append(child) {
    this.children.push(child);
    child.remove = () => this.children.splice(this.children.indexOf(child), 1);
  }
}

const page = new Element();
const areas = {};
globalThis.Node = Element;
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.document = {
  documentElement: page,
  createElement: () => new Element(),
  querySelectorAll: () => [],
  getElementById: (id) => areas[id],
};
await Promise.all(["common", "table"].map(loadStrings));
beforeEach(() => Object.assign(areas, { notices: new Element(), announcer: new Element() }));

const notices = () => areas.notices.children.map((notice) => notice.textContent).join();
const hang = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
const offline = () => Promise.reject(new TypeError("Failed to fetch"));
const reply =
  (status, body, headers = {}) =>
  async () => ({
    ...{ status, ok: status === 200, headers: new Headers(headers) },
    text: async () => JSON.stringify(body),
  });
const later = (code) => reply(503, { code }, { "Retry-After": "1" });
const fine = reply(200, { fine: true });

/** Sends a request on a clock that only `wait` moves. The last of `answers` repeats. */
function send(t, answers, options) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(Math, "random", () => 0);
  let now = 0;
  const request = { sentAt: [], outcome: undefined };
  t.mock.method(globalThis, "fetch", (_path, init) =>
    (answers[request.sentAt.push(now) - 1] ?? answers.at(-1))(init),
  );
  const settle = (outcome) => Object.assign(request, { outcome });
  perform("moves", {}, options).then(settle, settle);
  request.wait = async (ms) => {
    for (const end = now + ms; ; now += 250, t.mock.timers.tick(250)) {
      await new Promise(setImmediate);
      if (now >= end) return request;
    }
  };
  return request;
}

test("a request that hangs says so within three seconds, and stops saying so", async (t) => {
  const request = await send(t, [hang, fine]).wait(2000);
  assert.equal(notices(), "");
  await request.wait(750);
  assert.match(notices(), /Still waiting/);
  await request.wait(20_000);
  assert.deepEqual([request.outcome, notices()], [{ fine: true }, ""]);
});

test("a request that nobody waits for says nothing", async (t) => {
  await send(t, [offline, hang], { quiet: true }).wait(5000);
  assert.equal(notices(), "");
});

for (const [options, words] of [
  [{ level: "expert" }, /^Expert is getting ready/],
  [{}, /^The computer is getting ready/],
]) {
  test(`warming up is told as ${words}`, async (t) => {
    await send(t, [later("engine_warming")], options).wait(5000);
    assert.match(notices(), words);
  });
}

for (const [name, answer, first] of [
  ["no connection", offline, [0, 500, 1500]],
  ["a busy server", later("busy"), [0, 1000, 2000]],
]) {
  test(`with ${name}, the waits double up to a limit`, async (t) => {
    const { sentAt, outcome } = await send(t, [answer]).wait(60_000);
    const gaps = sentAt.slice(3).map((at, index) => at - sentAt[index + 2]);
    assert.deepEqual([sentAt.slice(0, 3), gaps], [first, [2000, 4000, 8000, 15_000, 15_000]]);
    assert.equal(outcome, undefined);
  });
}

test("the network's return cuts a long wait short", async (t) => {
  const request = await send(t, [...Array(6).fill(offline), fine]).wait(16_000);
  assert.match(notices(), /No connection/);
  page.dispatchEvent(new Event("online"));
  assert.deepEqual((await request.wait(0)).outcome, { fine: true });
});

for (const [code, answer, tries] of [
  ["engine_failed", later("engine_failed"), 3],
  ["no_answer", reply(504), 3],
  ["no_answer", hang, 3],
  ["server", reply(500), 1],
  ["too_low", reply(422, { code: "too_low" }), 1],
]) {
  test(`${code} ends the request after ${tries} of its kind`, async (t) => {
    const { sentAt, outcome } = await send(t, [answer]).wait(150_000);
    assert.deepEqual([outcome.code, sentAt.length, notices()], [code, tries, ""]);
  });
}

test("a request that is abandoned is not sent again", async (t) => {
  const left = new AbortController();
  const request = await send(t, [offline], { signal: left.signal }).wait(250);
  left.abort();
  const { sentAt, outcome } = await request.wait(5000);
  assert.deepEqual([outcome.name, sentAt.length, notices()], ["AbortError", 1, ""]);
});
