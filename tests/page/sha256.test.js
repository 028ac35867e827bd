import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "../../src/durak/page/js/home/sha256.js";

test("the page's SHA-256 agrees with Node's around every block boundary", () => {
  const texts = [...Array(200).keys()].map((length) => "x".repeat(length));
  for (const text of [...texts, "козырь"]) {
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});
