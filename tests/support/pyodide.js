// Runs Python in a site's Pyodide, for run_python in site.py, which puts python.js beside this.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startPython } from "./python.js";

const { site, known, stages, code } = JSON.parse(readFileSync(0, "utf8"));
// Node's own report would quote a line of Pyodide, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});
const read = async (file) => new Response(readFileSync(join(site, file.url)));
// Under Node, Pyodide reads its two files from its package, of which the site's are copies.
const python = await startPython(known, read, {
  indexURL: fileURLToPath(new URL(".", import.meta.resolve("pyodide"))),
  createPyodideModule: undefined,
});
await Promise.all(stages.map(python.add));
await python.pyodide.runPythonAsync(code);
