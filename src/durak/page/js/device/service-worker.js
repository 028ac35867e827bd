/** Keeps one whole release of a site, and answers from it. Workbox fetches only what has changed. */

import { PrecacheController } from "workbox-precaching";
import { cacheName } from "./cache-name.js";

/** @type {{build: string, files: {url: string, revision: string | null, integrity?: string}[]}} */
// @ts-expect-error: `durak site` defines it.
const { build, files } = PRECACHE;
/** The project's types are a page's, which has no such events. @type {any} */
const scope = self;
const ROOT = new URL(".", location.href).href;
const INDEX = `${ROOT}index.html`;

/** The page alone has no hash, and a host that is being updated may send another release's.
 * @param {{request: Request, response: Response}} fetched */
async function cacheWillUpdate({ request, response }) {
  if (!response.ok) return null;
  if (request.url !== INDEX) return response;
  return (await response.clone().text()).includes(`data-build="${build}"`) ? response : null;
}

const name = cacheName(location.href);
const precache = new PrecacheController({ cacheName: name, plugins: [{ cacheWillUpdate }] });
precache.addToCacheList(files);

scope.addEventListener("install", precache.install);
scope.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(precache.activate(event).then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { origin, pathname, searchParams } = new URL(request.url);
  const address = origin + pathname === ROOT ? INDEX : origin + pathname;
  if (request.method !== "GET" || !precache.getCacheKeyForURL(address)) return;
  const kept = () => precache.matchPrecache(address).catch(() => undefined);
  // A room is the server's, so it gets the page of the server's release.
  if (searchParams.has("room")) {
    event.respondWith(fetch(request).catch(async () => (await kept()) ?? Response.error()));
  } else {
    event.respondWith(kept().then((response) => response ?? fetch(request)));
  }
});

async function missingFiles() {
  const kept = new Set((await (await caches.open(name)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([, key]) => !kept.has(key));
}

/** Workbox fills the cache only at installation, and a browser may erase it afterwards. */
async function refill() {
  for (const [url, key] of await missingFiles()) {
    const integrity = precache.getIntegrityForCacheKey(key);
    const request = new Request(url, { cache: "no-store", integrity });
    const response = await cacheWillUpdate({ request, response: await fetch(request) });
    if (!response) return;
    // A copy, because a response that was redirected cannot answer a navigation.
    await (await caches.open(name)).put(key, new Response(response.body, response));
  }
}

/** @param {"report" | "refill"} asked */
async function report(asked) {
  if (asked === "refill") await refill().catch(() => {});
  const missing = await missingFiles().catch(() => null);
  return { build, whole: missing?.length === 0 };
}

scope.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take over") scope.skipWaiting();
  else if (event.data === "claim") event.waitUntil(scope.clients.claim());
  else event.waitUntil(report(event.data).then((found) => event.ports[0].postMessage(found)));
});
