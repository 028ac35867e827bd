/**
 * Knows where the page came from, and fetches on demand the modules and style sheets that it does
 * not carry. A fetch that fails can always be tried again.
 */

/** @typedef {{url: string, bytes: number, integrity: string}} SiteFile */
/**
 * @typedef {object} Site What `durak site` wrote into the page (device/site/page.py).
 * @property {string} worker
 * @property {string} serviceWorker
 * @property {number} bytes Of everything that a device keeps.
 * @property {Record<string, SiteFile[]>} stages
 * @property {Record<string, string>} sheets
 */

/** Old and new servers may take turns behind one proxy, and each has only its own build. */
const ATTEMPTS = 4;
const SILENCE_MS = 20_000;
/** A page this fresh from a reload would gain nothing by another. */
const BETWEEN_RELOADS_MS = 10_000;

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
let outdated = false;

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;
// The tests of the page's logic import this where there is no document.
const written = globalThis.document?.getElementById("site")?.textContent;

/** Null when the server sends the modules as they are written. @type {Site | null} */
export const site = JSON.parse(written ?? "null", (key, value) =>
  ["url", "worker", "serviceWorker"].includes(key) ? address(value) : value,
);

/** Whether `durak serve` sent the page, and so stands behind it. */
export const hasServer = !site || "server" in document.documentElement.dataset;

/** The build that this page belongs to, as a server's `Durak-Build` header names it. */
export const pageBuild = () => document.documentElement.dataset.build;

/** Whether a file could not be loaded from a host that answers: it has moved on to another build. */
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

/** @param {unknown} [cause] */
const notLoaded = (cause) =>
  Object.assign(new Error("Could not load a part of the page", { cause }), { code: "not_loaded" });

/**
 * @template T
 * @param {() => Promise<T>} get
 */
async function withRetries(get) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await get();
    } catch (error) {
      if (attempt < ATTEMPTS) continue;
      // A failed import does not say why, and older browsers never fetch it again. If the host
      // answers at all, even that it has no such file, then a reload is the cure.
      const answer = await fetch("builds/", { cache: "no-store" }).catch(() => null);
      outdated = answer !== null && answer.status < 500;
      throw notLoaded(error);
    }
  }
}

/**
 * Rejects with the code `not_loaded` if there is no connection, or a long silence.
 * @template T
 * @param {() => Promise<T>} get Such as `() => import("./screen.js")`.
 * @returns {Promise<T>}
 */
export function onDemand(get) {
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => reject(notLoaded()), SILENCE_MS);
    withRetries(get)
      .then(resolve, reject)
      .finally(() => clearTimeout(silence));
  });
}

/** @param {string} href */
const link = (href) =>
  new Promise((onload, reject) => {
    const element = document.createElement("link");
    const onerror = () => {
      element.remove();
      reject(new Error(`Could not load ${href}`));
    };
    document.head.append(Object.assign(element, { rel: "stylesheet", href, onload, onerror }));
  });

/** @param {string} path From the page's folder. */
const asWritten = (path) => address(`builds/${pageBuild()}/${path}`);

/** @param {string} name A file in css/, without its ending. */
export function loadCss(name) {
  const href = site ? site.sheets[name] : asWritten(`css/${name}.css`);
  const loading = sheets.get(name) ?? onDemand(() => link(href));
  sheets.set(name, loading);
  loading.catch(() => sheets.delete(name));
  return loading;
}

/**
 * For tests and the console: the page's own copy of a module, such as "js/ui/router.js". A site
 * has only those of the first turn by their names.
 * @param {string} path
 */
const loadModule = async (path) =>
  site ? Reflect.get(globalThis, "durakModules")[path] : onDemand(() => import(asWritten(path)));
Object.assign(globalThis, { loadModule });
