// The one door to localStorage: versioned entries that survive a full, blocked or damaged store.
// docs/storage.md describes the format.

/** @typedef {"blocked" | "full" | "corrupt" | "newer" | "erasable"} Trouble */
/** @typedef {(name: string, data: unknown) => unknown} Migration */

/** The newest version that this page reads. */
export const VERSION = 3;

/** @type {Migration} */
const same = (_name, data) => data;

/** `MIGRATIONS[n]` turns an entry of version n into one of version n + 1. Version 2 only adds tables
 * other than the standard one, and version 3 reviews that name their scale.
 * @type {Record<number, Migration>} */
const MIGRATIONS = { 1: same, 2: same };

const PREFIX = "durak.";
/** How the names begin of entries that hold a seat's key. An export takes in whatever is set
 * aside, so one of these that cannot be read is dropped instead. */
export const SECRET = "room.";
const ASIDE = "durak-aside.";
/** Where a newer page owns an entry, this page keeps its own next to it, under this suffix. */
const BESIDE = `@${VERSION}`;

/** What the browser refused to keep, so that the visit still works.
 * @type {Map<string, unknown>} */
const unsaved = new Map();
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {Set<(trouble: Trouble) => void>} */
const troubleListeners = new Set();
/** @type {(name: string) => boolean} */
let makeRoom = () => false;

const disk = openDisk();

function openDisk() {
  try {
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    report("blocked");
    return null;
  }
}

/** @param {Trouble} trouble */
export function report(trouble) {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  for (const listener of troubleListeners) listener(trouble);
}

/** Hear of each kind of trouble once, including any from before this call.
 * @param {(trouble: Trouble) => void} listener */
export function onTrouble(listener) {
  troubleListeners.add(listener);
  for (const trouble of [...troubles]) listener(trouble);
}

/** Whether everything written has reached the device, so that a reload would lose nothing. */
export const isSaving = () => disk !== null && unsaved.size === 0;

/** Hear when another tab changes an entry whose name starts with `start`.
 * @param {string} start @param {() => void} listener */
export function onOtherTab(start, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + start)) listener();
  });
}

/** @param {(name: string) => boolean} drop frees some space for `name`, or returns false */
export function whenFull(drop) {
  makeRoom = drop;
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Bring an entry written under an older version up to date.
 * @param {string} name @param {unknown} data @param {number} from */
export function migrate(name, data, from, to = VERSION, steps = MIGRATIONS) {
  let current = data;
  for (let version = from; version < to; version++) {
    const step = steps[version];
    if (!step) throw new RangeError(`There is no storage version ${version}.`);
    current = step(name, current);
  }
  return current;
}

/** @param {string | null | undefined} text @returns {{version: number, data: unknown} | null} */
function unwrap(text) {
  try {
    const { version, data } = JSON.parse(text ?? "");
    return Number.isInteger(version) ? { version, data } : null;
  } catch {
    return null;
  }
}

/** @param {string} name */
function keyOf(name) {
  const key = PREFIX + name;
  if ((unwrap(disk?.getItem(key))?.version ?? 0) <= VERSION) return key;
  report("newer");
  return key + BESIDE;
}

/** Keys whose unreadable text could not be copied elsewhere, and so must not be touched.
 * @type {Set<string>} */
const stuck = new Set();

/** @param {string} key @param {string} text */
function setAside(key, text) {
  if (key.startsWith(PREFIX + SECRET)) return disk?.removeItem(key);
  report("corrupt");
  let copy = 1;
  while (disk?.getItem(`${ASIDE}${copy}.${key}`) != null) copy++;
  try {
    disk?.setItem(`${ASIDE}${copy}.${key}`, text);
    disk?.removeItem(key);
    stuck.delete(key);
  } catch {
    stuck.add(key);
  }
}

/** An entry's data, or null. Anything that fails `isValid` is set aside.
 * @template T @param {string} name @param {(data: any) => data is T} isValid @returns {T | null} */
export function read(name, isValid) {
  if (unsaved.has(name)) return /** @type {T | null} */ (unsaved.get(name));
  const key = keyOf(name);
  const text = disk?.getItem(key);
  if (text == null) return null;
  try {
    const entry = unwrap(text);
    const data = entry && migrate(name, entry.data, entry.version);
    if (isValid(data)) return data;
  } catch {
    // A migration or a check that trips over the data has shown it to be unreadable.
  }
  setAside(key, text);
  return null;
}

/** Keep `data`, on the device if possible and for this visit otherwise.
 * @param {string} name @param {unknown} data
 * @param {number} [version] the oldest that reads it rightly: an older page leaves it alone
 * @returns {boolean} whether it reached the device */
export function write(name, data, version = 1) {
  unsaved.set(name, data);
  const key = keyOf(name);
  const old = disk?.getItem(key);
  if (old != null && !unwrap(old)) setAside(key, old);
  if (!disk || stuck.has(key)) return false;
  const text = JSON.stringify({ version, data });
  for (;;) {
    try {
      disk.setItem(key, text);
      unsaved.delete(name);
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      if (full && makeRoom(name)) continue;
      report(full ? "full" : "blocked");
      return false;
    }
  }
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  const key = keyOf(name);
  if (stuck.has(key)) return;
  try {
    disk?.removeItem(key);
  } catch {
    unsaved.set(name, null);
  }
}

/** What follows `start` in the name of each entry that begins with it. @param {string} start */
export function namesAfter(start) {
  const stored = Object.keys(disk ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length).replace(/@\d+$/, ""));
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((name) => name.startsWith(start))
    .map((name) => name.slice(start.length));
}

/** The raw text of everything set aside as unreadable, by key. @returns {Record<string, string>} */
export function asideEntries() {
  return Object.fromEntries(
    Object.entries(disk ?? {}).filter(([key]) => key.startsWith(ASIDE) || stuck.has(key)),
  );
}
