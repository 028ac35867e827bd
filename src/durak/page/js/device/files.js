/**
 * The files of Python and the engine. They go straight into the service worker's cache, so that
 * their progress can be shown byte by byte and none is fetched twice.
 */

import { site } from "../loader.js";
import { cacheName } from "./cache-name.js";
import { changeDevice } from "./status.js";

/** @import { SiteFile } from "../loader.js" */

const SILENCE_MS = 20_000;

export const SITE = /** @type {NonNullable<typeof site>} */ (site);

/** A download that did not arrive whole. Another try may succeed. */
export class Cut extends Error {}

/** By address, the files on their way, and those that the cache would not take.
 * @type {Map<string, Promise<Blob>>} */
const held = new Map();
/** By address, how many bytes have arrived. @type {Map<string, number>} */
const arrived = new Map();
/** It tells of `progress`, of a download that is `cut`, of a file that is `missing` from the cache,
 * and of a cache that is `full` or `blocked`. */
export const downloads = new EventTarget();
const tell = (/** @type {string} */ news) => downloads.dispatchEvent(new Event(news));

/** @param {string[]} stages */
export const filesOf = (stages) => stages.flatMap((stage) => SITE.stages[stage]);

/** How much of these files is here, from 0 to 1. @param {SiteFile[]} files */
export function shareOf(files) {
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b, 0);
  const here = sum(files.map(({ url }) => arrived.get(url) ?? 0));
  return Math.min(1, here / sum(files.map(({ bytes }) => bytes)));
}

/** @param {SiteFile} file @param {number} bytes */
function progress({ url }, bytes) {
  arrived.set(url, bytes);
  tell("progress");
}

/** A hotel's sign-in page can arrive in a file's place. Plain HTTP has no way to hash.
 * @param {Blob} blob @param {SiteFile} file */
async function isIntact(blob, { bytes, integrity }) {
  if (blob.size !== bytes || !crypto.subtle) return blob.size === bytes;
  const [, bits, expected] = integrity.match(/^sha(\d+)-(.*)/) ?? [];
  const digest = await crypto.subtle.digest(`SHA-${bits}`, await blob.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === expected;
}

/** @param {SiteFile} file */
async function download(file) {
  const silence = new AbortController();
  const wait = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = wait();
  try {
    // The browser's own cache would only hold a second copy, or give a damaged one back.
    const response = await fetch(file.url, { signal: silence.signal, cache: "no-store" });
    if (response.status === 404) changeDevice({ stale: true });
    if (!response.ok || !response.body) throw new Error(`Status ${response.status}`);
    const [reader, parts] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      parts.push(part.value);
      bytes += part.value.length;
      progress(file, bytes);
    }
    const blob = new Blob(parts);
    if (!(await isIntact(blob, file))) throw new Error("It is not the file that was built");
    return blob;
  } catch (cause) {
    progress(file, 0);
    tell("cut");
    throw new Cut(file.url, { cause });
  } finally {
    clearTimeout(timer);
  }
}

const openCache = async () => caches.open(cacheName(SITE.serviceWorker));

/** @param {SiteFile} file */
async function obtain(file) {
  const kept = await openCache()
    .then(async (cache) => (await cache.match(file.url))?.blob())
    .catch(() => null);
  if (kept) {
    held.delete(file.url);
    arrived.set(file.url, file.bytes);
    return kept;
  }
  tell("missing");
  const blob = await download(file);
  try {
    await (await openCache()).put(file.url, new Response(blob));
    held.delete(file.url);
  } catch (error) {
    tell(Object(error).name === "QuotaExceededError" ? "full" : "blocked");
  }
  return blob;
}

/** From the cache, or else from the site. @param {SiteFile} file @throws {Cut} */
export function blobOf(file) {
  let coming = held.get(file.url);
  if (!coming) {
    coming = obtain(file);
    held.set(file.url, coming);
    coming.catch(() => held.delete(file.url));
  }
  return coming;
}

/** Every file of these stages, by address. @param {string[]} stages @throws {Cut} */
export async function blobsOf(stages) {
  const pairs = filesOf(stages).map(async (file) => [file.url, await blobOf(file)]);
  return /** @type {Record<string, Blob>} */ (Object.fromEntries(await Promise.all(pairs)));
}
