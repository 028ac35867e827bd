import assert from "node:assert/strict";
import { test } from "node:test";

import { playSound } from "../../src/durak/web/static/js/ui/sounds.js";

test("a device with no sound still plays cards", () => {
  globalThis.navigator ??= {};
  globalThis.document = { hidden: false };
  assert.doesNotThrow(() => playSound("lay"));
});
