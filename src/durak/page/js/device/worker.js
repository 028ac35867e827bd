/** The Web Worker that runs Python. It does what python-worker.js asks, and fetches nothing. */

import { startPython } from "./python.js";

/** @typedef {Record<string, Blob>} Blobs */

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** The module `durak.device.host`. @type {any} */
let host;
/** The files that came with the call in hand. @type {Blobs} */
let blobs = {};
/** By number, the requests that have paused. @type {Map<number, any>} */
const requests = new Map();

const CALLS = {
  /** @param {Parameters<typeof startPython>[0]} stages @param {Blobs} given */
  async start(stages, given) {
    blobs = given;
    python = await startPython(stages, async ({ url }) => new Response(blobs[url]));
    host = python.pyodide.pyimport("durak.device.host");
  },

  /** @param {string[]} stages @param {Blobs} given */
  async add(stages, given) {
    blobs = given;
    for (const stage of stages) await python.add(stage);
  },

  /** Holds a lock until this worker dies, which nothing else would tell the page.
   * @param {string} name */
  hold: (name) =>
    new Promise((resolve) => {
      const forEver = () => new Promise(() => resolve(true));
      (async () => navigator.locks.request(name, forEver))().catch(() => resolve(false));
    }),

  /** @param {number} number @param {string} name @param {string} body */
  begin(number, name, body) {
    requests.set(number, host.Request(name, body));
    return CALLS.step(number);
  },

  /** @param {number} number */
  step: (number) => JSON.parse(requests.get(number).step()),

  /** @param {number} number */
  drop(number) {
    requests.get(number)?.destroy();
    requests.delete(number);
  },
};

/** @typedef {typeof CALLS} Calls */

let queue = Promise.resolve();

addEventListener("message", ({ data: [call, ...parameters], ports: [port] }) => {
  queue = queue.then(async () => {
    try {
      port.postMessage({ result: await Object(CALLS)[call](...parameters) });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
    blobs = {};
    port.close();
  });
});
