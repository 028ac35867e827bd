/** The page's end of one worker: starting it, calling it, and noticing that it has died. */

import { blobsOf, Cut, SITE } from "./files.js";

/** @import { Calls } from "./worker.js" */

/** The longest search takes a small part of this, even on an old phone. */
const HUNG_MS = 180_000;

/** The browser cannot run Python. */
export class Unable extends Error {}
/** The worker died, or was stopped, after it had started. */
export class Stopped extends Error {}

export class PythonWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** The stages that it has been given. */
  #stages = new Set(["club"]);
  /** How each call that is not answered yet is failed. @type {Set<(why: Error) => void>} */
  #unanswered = new Set();
  /** Why it has stopped, if it has. @type {Error | null} */
  ended = null;
  running = false;
  /** It rejects with `Cut` or `Unable`. */
  started = this.#start();

  async #start() {
    try {
      const blobs = blobsOf(["club"]);
      blobs.catch(() => {});
      this.#worker = new Worker(SITE.worker, { type: "module" });
      this.#worker.addEventListener("error", ({ message }) => {
        // A script that could not be fetched brings an event with no message.
        this.stop(message ? new Stopped(message) : new Cut(SITE.worker));
      });
      await this.#watch();
      await this.call("start", SITE.stages, await blobs);
      this.running = true;
    } catch (cause) {
      const why = cause instanceof Cut ? cause : new Unable(String(cause));
      this.stop(why);
      throw why;
    }
  }

  async #watch() {
    const name = `durak worker ${Math.random()}`;
    if (!(await this.call("hold", name))) return;
    navigator.locks.request(name, () => this.stop(new Stopped("The worker has died.")));
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} parameters
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, ...parameters) {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      const { port1, port2 } = new MessageChannel();
      const timer = setTimeout(() => this.stop(new Stopped("The worker hangs.")), HUNG_MS);
      const finish = () => {
        clearTimeout(timer);
        port1.close();
        this.#unanswered.delete(fail);
      };
      const fail = (/** @type {Error} */ why) => {
        finish();
        reject(why);
      };
      this.#unanswered.add(fail);
      port1.onmessage = ({ data }) => {
        // Python answers its own faults, so this one has left the interpreter in an unknown state.
        if ("error" in data) return this.stop(new Stopped(data.error));
        finish();
        resolve(data.result);
      };
      this.#worker?.postMessage([name, ...parameters], [port2]);
    });
  }

  /** Those of the stages that it has not been given. @param {string[]} stages */
  lacks = (stages) => stages.filter((stage) => !this.#stages.has(stage));

  /** @param {string[]} stages @param {Record<string, Blob>} blobs */
  async add(stages, blobs) {
    await this.call("add", stages, blobs);
    for (const stage of stages) this.#stages.add(stage);
  }

  /** @param {Error} why */
  stop(why) {
    this.ended ??= why;
    this.running = false;
    this.#worker?.terminate();
    for (const fail of this.#unanswered) fail(this.ended);
  }
}
