// Runs bytecode.py under Pyodide: node bytecode.mjs DURAK WHEELS OUT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({
  // Columns in tracebacks are a tenth of the bytecode.
  env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
});
for (const [i, place] of ["/source/durak", "/wheels", "/out"].entries()) {
  pyodide.mountNodeFS(place, process.argv[2 + i]);
}
try {
  pyodide.runPython(readFileSync("bytecode.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
