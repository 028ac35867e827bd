/**
 * Joins and minifies the page in ./page with esbuild. It is given what index.html links to, and
 * prints what it has made, both as JSON.
 *
 * On a slow link a request costs more than its bytes, so the modules of the first turn become one
 * script, to go inside index.html. The rest become parts in builds/, named by their content.
 * A part cannot import from a script inside the page, so that script leaves its modules in a global.
 */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import * as esbuild from "esbuild";

const { main, check, preloads, sheets } = JSON.parse(process.argv[2]);
const PAGE = resolve("page");
const CARRIED = "globalThis.durakModules";

/** A file's path from the page's folder, as esbuild's reports have it. */
const pathOf = (file) => relative(PAGE, file).replaceAll(sep, "/");
const quoted = JSON.stringify;

function fail(why) {
  console.error(why);
  process.exit(1);
}

async function build(options) {
  try {
    return await esbuild.build({
      absWorkingDir: PAGE,
      outdir: "builds",
      bundle: true,
      minify: true,
      charset: "utf8",
      format: "esm",
      // As js/browser-check.js says.
      target: ["safari16.5", "chrome112", "firefox117"],
      loader: { ".svg": "dataurl", ".png": "dataurl" },
      tsconfigRaw: {},
      logLevel: "silent",
      metafile: true,
      write: false,
      ...options,
    });
  } catch ({ message }) {
    fail(message);
  }
}

const textOf = async (options) => (await build(options)).outputFiles[0].text;
const source = (contents, loader) => ({ stdin: { contents, loader, resolveDir: PAGE } });
const plugin = (setup) => [{ name: "durak", setup }];

/** The first turn's modules in the order in which they run, and those that `import()` names. */
async function survey() {
  const { metafile } = await build({ entryPoints: [main, ...preloads], splitting: true });
  const seen = new Set();
  const first = [];
  const visit = (path) => {
    if (seen.has(path)) return;
    seen.add(path);
    for (const each of metafile.inputs[path].imports) {
      if (each.kind === "import-statement" && !each.external) visit(each.path);
    }
    first.push(path);
  };
  [...preloads, main].forEach(visit);
  const named = Object.values(metafile.outputs).map(({ entryPoint }) => entryPoint);
  return { first, onDemand: named.filter((path) => path && !seen.has(path)).sort() };
}

/** The parts by their addresses, and for each module on demand, its part and those it imports. */
async function makeParts({ first, onDemand }) {
  const { outputFiles, metafile } = await build({
    entryPoints: onDemand,
    splitting: true,
    entryNames: "[name]-[hash]",
    chunkNames: "shared-[hash]",
    // The names are chosen before the second pass, so they must change when this file does.
    banner: { js: `//${createHash("sha256").update(readFileSync("join.mjs")).digest("hex")}` },
    plugins: plugin((hooks) =>
      hooks.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const module = pathOf(resolve(resolveDir, path));
        return first.includes(module) ? { path: `carried:${module}`, external: true } : undefined;
      }),
    ),
  });
  const twice = first.find((path) => path in metafile.inputs);
  if (twice) fail(`${twice} is in the first turn, so a part must import it by its whole name.`);
  // Read through a CommonJS object, an export that is assigned later is still seen.
  const fromTheGlobal = plugin((hooks) => {
    hooks.onResolve({ filter: /./ }, ({ path }) =>
      path.startsWith("carried:") ? { path, namespace: "carried" } : { path, external: true },
    );
    hooks.onLoad({ filter: /./, namespace: "carried" }, ({ path }) => ({
      contents: `module.exports = ${CARRIED}[${quoted(path.slice("carried:".length))}]`,
    }));
  });
  const parts = {};
  for (const { path, text } of outputFiles) {
    parts[pathOf(path)] = await textOf({ ...source(text), plugins: fromTheGlobal });
  }
  const entries = Object.entries(metafile.outputs).filter(([, each]) => each.entryPoint);
  const needs = entries.map(([path, { entryPoint, imports }]) => {
    const shared = imports.filter(({ kind, external }) => kind === "import-statement" && !external);
    return [entryPoint, [path, ...shared.map((each) => each.path)]];
  });
  return [parts, new Map(needs)];
}

function firstScript({ first, onDemand }, needs) {
  const carried = first.filter((path) => path !== main);
  // A module of its own, so that it has run before the main one, which may load a part.
  const register = `
    ${carried.map((path, i) => `import * as m${i} from ${quoted(`./${path}`)};`).join("")}
    ${CARRIED} = {${carried.map((path, i) => `${quoted(path)}: m${i}`)}};`;
  // Asked for together, a part and those that it imports take one round trip.
  const part = `export default (paths) => (resolve, reject) =>
    Promise.all(paths.map((path) => import(new URL(path, document.baseURI))))
      .then(([part]) => resolve(part), reject);`;
  return textOf({
    ...source(`import "carried"; import ${quoted(`./${main}`)};`),
    plugins: plugin((hooks) => {
      hooks.onResolve({ filter: /^(carried|part)$/ }, ({ path }) => ({ path, namespace: "made" }));
      hooks.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
        contents: { carried: register, part }[path],
        resolveDir: PAGE,
      }));
      // esbuild asks no plugin to resolve `import(\`./${name}.js\`)`, so the module itself is
      // replaced. A promise adopts anything with a `then`, so `import()` gives the part.
      hooks.onLoad({ filter: /\.js$/ }, ({ path }) => {
        if (!onDemand.includes(pathOf(path))) return undefined;
        const needed = quoted(needs.get(pathOf(path)));
        return { contents: `import part from "part"; export const then = part(${needed});` };
      });
    }),
  });
}

const modules = await survey();
const [parts, needs] = await makeParts(modules);
const styles = (names) => textOf(source(names.map((x) => `@import "./${x}";`).join(""), "css"));
const otherSheets = readdirSync(resolve(PAGE, "css"))
  .map((name) => posix.join("css", name))
  .filter((path) => !sheets.includes(path));
const made = {
  parts,
  // esbuild escapes `</script`, but after `<!--` a browser can overlook the real one.
  script: (await firstScript(modules, needs)).replaceAll("<!--", "\\x3c!--"),
  style: await styles(sheets),
  sheets: Object.fromEntries(
    await Promise.all(otherSheets.map(async (path) => [path, await styles([path])])),
  ),
  check: await textOf({ entryPoints: [check], format: "iife", target: "es5" }),
  // Pyodide imports these only under Node.
  worker: await textOf({ entryPoints: ["js/device/worker.js"], external: ["node:*", "ws"] }),
  serviceWorker: await textOf({ entryPoints: ["js/device/service-worker.js"], format: "iife" }),
};
console.log(quoted(made));
