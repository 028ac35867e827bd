/** Starts Pyodide from a site's files, and unpacks further stages into it (device/site/stages.py). */

import { loadPyodide } from "pyodide";
import xz from "xz-decompress";

/** @typedef {import("../loader.js").SiteFile} SiteFile */

const NOWHERE = "durak://pyodide/";
/** Pyodide insists on a zip of the standard library. Ours is unpacked with the other modules. */
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

/**
 * Writes an archive's files: it has a line of JSON with their paths and sizes, then their contents.
 * @param {any} FS Emscripten's file system.
 * @param {ArrayBuffer} archive
 */
function unpack(FS, archive) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    FS.writeFile(`/${path}`, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {Blob} script */
async function importScript(script) {
  const address = URL.createObjectURL(script);
  return (await import(address).finally(() => URL.revokeObjectURL(address))).default;
}

/**
 * Pyodide takes its WebAssembly only by an address of its own choosing, and if that cannot be
 * instantiated it waits for ever. So while it starts, the two functions that it calls are ours.
 * @param {WebAssembly.Module} module
 * @param {Parameters<typeof loadPyodide>[0]} options
 * @returns {ReturnType<typeof loadPyodide>}
 */
function loadCompiled(module, options) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (address, init) =>
      String(address).startsWith(NOWHERE) ? new Response(EMPTY_ZIP) : fetch(address, init);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = WebAssembly.instantiate(module, imports);
      made.catch(reject);
      return made.then((instance) => ({ module, instance }));
    };
    loadPyodide(options).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/**
 * @param {Record<string, SiteFile[]>} stages
 * @param {(file: SiteFile) => Promise<Response>} read Gives a file as it is stored.
 * @param {Parameters<typeof loadPyodide>[0]} [options] For Pyodide, over ours.
 */
export async function startPython(stages, read, options) {
  /** @param {SiteFile} file */
  async function decompressed(file, type = "") {
    const response = await read(file);
    if (!response.ok) throw new Error(`${file.url} gave ${response.status}.`);
    // Read whole first: the decoder takes one stream at a time, and a slow one would hold up all.
    const content = new xz.XzReadableStream((await response.blob()).stream());
    return new Response(content, { headers: { "content-type": type } });
  }
  /** @param {SiteFile[]} files */
  const archives = (files) =>
    Promise.all(files.map(async (file) => (await decompressed(file)).arrayBuffer()));

  const [interpreter, runtime, ...modules] = stages.club;
  const [module, script, first] = await Promise.all([
    WebAssembly.compileStreaming(decompressed(interpreter, "application/wasm")),
    decompressed(runtime, "text/javascript").then((response) => response.blob()),
    archives(modules),
  ]);
  const pyodide = await loadCompiled(module, {
    indexURL: NOWHERE,
    stdLibURL: `${NOWHERE}python_stdlib.zip`,
    // With no packages to find, Pyodide never looks to another host for one.
    lockFileContents: /** @type {any} */ ({ info: { abi_version: "2026_0" }, packages: {} }),
    packageBaseUrl: NOWHERE,
    env: { PYTHONPATH: "/lib/standard" },
    createPyodideModule: async (settings) => (await importScript(script))(settings),
    fsInit: async (FS) => {
      for (const archive of first) unpack(FS, archive);
    },
    ...options,
  });

  const added = new Map([["club", Promise.resolve()]]);
  /** @param {string} stage */
  async function fetchAndUnpack(stage) {
    for (const archive of await archives(stages[stage])) unpack(pyodide.FS, archive);
    // Python remembers what each folder held when it last looked for a module there.
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  }
  /** @param {string} stage */
  function add(stage) {
    const adding = added.get(stage) ?? fetchAndUnpack(stage);
    added.set(stage, adding);
    adding.catch(() => added.delete(stage));
    return adding;
  }
  return { pyodide, add };
}
