/**
 * Runs the modules that the server has joined (web/modules.py), and fetches on demand the modules
 * and style sheets that the page does not carry. A fetch that fails can always be tried again.
 */

/** @typedef {(specifier: string) => Promise<any>} Import */
/** @typedef {(require: (path: string) => any, dynamicImport: Import) => any} Definition */

/** Old and new servers may take turns behind one proxy, and each has only its own build. */
const ATTEMPTS = 4;
const SILENCE_MS = 20_000;
/** A page this fresh from a reload would gain nothing by another. */
const BETWEEN_RELOADS_MS = 10_000;

/** @type {Record<string, Definition>} */
const definitions = {};
/** Each module's exports, by path. @type {Map<string, any>} */
const modules = new Map();
/** @type {Map<string, Promise<unknown>>} */
const fetches = new Map();
/** How often each path has been asked for. @type {Record<string, number>} */
const tries = {};
let outdated = false;

/** The build that this page belongs to, as a server's `Durak-Build` header names it. */
export const pageBuild = () => document.documentElement.dataset.build;

/** Whether a file could not be fetched because the server has moved on to another build. */
export const isOutdated = () => outdated;

/** Reloads the page if that is the only way to get a missing file. Returns whether it will. */
export function reloadIfOutdated() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const fresh = arrival?.type === "reload" && performance.now() < BETWEEN_RELOADS_MS;
  if (outdated && !fresh) location.reload();
  return outdated && !fresh;
}

/**
 * @param {string} path
 * @param {(address: string) => Promise<unknown>} get
 * @returns {Promise<boolean>} Whether the file arrived.
 */
async function fetchWithRetries(path, get) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const address = new URL(`builds/${pageBuild()}/${path}`, location.href);
    // A browser remembers a failed import by its address, so each new try needs another.
    if (tries[path]) address.search = String(tries[path]);
    tries[path] = (tries[path] ?? 0) + 1;
    try {
      await get(address.href);
      return true;
    } catch {
      // A failed import does not say why.
    }
  }
  const answer = await fetch("healthz", { cache: "no-store" }).catch(() => null);
  outdated = (answer?.headers.get("Durak-Build") ?? pageBuild()) !== pageBuild();
  return false;
}

/**
 * @param {string} path
 * @param {(address: string) => Promise<unknown>} get
 */
function fetchOnce(path, get) {
  const silence = () => new Promise((resolve) => setTimeout(resolve, SILENCE_MS, false));
  const fetching =
    fetches.get(path) ??
    Promise.race([fetchWithRetries(path, get), silence()]).then((arrived) => {
      if (arrived) return;
      fetches.delete(path);
      throw Object.assign(new Error(`Could not load ${path}`), { code: "not_loaded" });
    });
  fetches.set(path, fetching);
  return fetching;
}

/** @param {string} name A file in css/, without its ending. */
export function loadCss(name) {
  /** @param {string} href */
  const link = (href) =>
    new Promise((onload, reject) => {
      const element = document.createElement("link");
      const onerror = () => {
        element.remove();
        reject();
      };
      document.head.append(Object.assign(element, { rel: "stylesheet", href, onload, onerror }));
    });
  return fetchOnce(`css/${name}.css`, link);
}

/** @param {string} path */
function run(path) {
  if (!modules.has(path)) {
    /** @type {Import} */
    const dynamicImport = (specifier) =>
      load(new URL(specifier, `file:/${path}`).pathname.slice(1));
    modules.set(path, definitions[path](run, dynamicImport));
  }
  return modules.get(path);
}

/** @param {string} path From the page's folder, such as "js/ui/router.js". */
async function load(path) {
  /** @param {string} address */
  const define = async (address) => Object.assign(definitions, (await import(address)).default);
  if (!Object.hasOwn(definitions, path)) await fetchOnce(path, define);
  return run(path);
}

/**
 * @param {Record<string, Definition>} carried The modules inside the page.
 * @param {string} main
 */
export function start(carried, main) {
  if ("tooOld" in document.documentElement.dataset) return;
  const exports = { pageBuild, isOutdated, reloadIfOutdated, loadCss };
  Object.assign(definitions, carried, { "js/loader.js": () => exports });
  // For tests and the console, where an `import()` would run a second copy of a module.
  Object.assign(globalThis, { loadModule: load });
  run(main);
}
