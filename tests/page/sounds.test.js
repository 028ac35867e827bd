import assert from "node:assert/strict";
import { test } from "node:test";

import { playSound, unlockSoundOnTaps } from "../../src/durak/page/js/ui/sounds.js";

globalThis.navigator ??= {};
globalThis.document = { hidden: false };

test("a device with no sound still plays cards", () => {
  assert.doesNotThrow(() => playSound("lay"));
});

test("sound is started inside a tap's own handler, unless muted, and again once interrupted", () => {
  const page = new EventTarget();
  const contexts = [];
  globalThis.addEventListener = page.addEventListener.bind(page);
  globalThis.AudioContext = class {
    state = "suspended";
    constructor() {
      contexts.push(this);
    }
    async resume() {
      this.state = "running";
    }
  };
  const statesAfter = (gesture) => {
    page.dispatchEvent(new Event(gesture));
    return contexts.map(({ state }) => state);
  };
  let wanted = false;
  unlockSoundOnTaps(() => wanted);

  assert.deepEqual(statesAfter("click"), []);
  wanted = true;
  assert.deepEqual(statesAfter("click"), ["running"]);
  contexts[0].state = "interrupted";
  assert.deepEqual(statesAfter("keydown"), ["running"]);
});
