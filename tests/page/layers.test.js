// The page's folders are layers, and imports run only downwards. Types, which cost nothing at run
// time, may be named from anywhere.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

/** From the top. The last is the loose files beside main.js. */
const LAYERS = [
  ...["main.js", "screens", "room", "home", "coaching", "table", "board", "connection", "ui"],
  ...["device", "i18n", "store", "art", "."],
];
const JS = new URL("../../src/durak/page/js/", import.meta.url);

function depthOf(path) {
  const [first] = path.split("/");
  const layer = first === path && path !== "main.js" ? "." : first;
  assert.ok(LAYERS.includes(layer), `${layer} is not among the layers`);
  return LAYERS.indexOf(layer);
}

function upwardImports(path, source) {
  const code = source.replace(/\/\*[\s\S]*?\*\//g, "");
  return [...code.matchAll(/(?:from |import ?\(?)["`](\.[^"`]+)["`]/g)]
    .map(([, specifier]) => posix.join(posix.dirname(path), specifier))
    .filter((target) => depthOf(target) < depthOf(path))
    .map((target) => `${path} imports ${target}`);
}

test("no module imports from a layer above its own", () => {
  const paths = readdirSync(JS, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => path.endsWith(".js"));
  assert.ok(paths.includes("table/flow.js"));
  const found = paths.flatMap((path) =>
    upwardImports(path, readFileSync(new URL(path, JS), "utf8")),
  );
  assert.deepEqual(found, []);
});

test("the check sees static and dynamic imports, and no types", () => {
  const source = `import { a } from "../home/a.js"; import { b } from "../dom.js";
    /** @import { C } from "../room/c.js" */ await import("../screens/d.js");`;
  const found = ["ui/x.js imports home/a.js", "ui/x.js imports screens/d.js"];
  assert.deepEqual(upwardImports("ui/x.js", source), found);
});
