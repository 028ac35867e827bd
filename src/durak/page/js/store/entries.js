// The one door to localStorage: versioned entries that survive a full, blocked or damaged store.
// docs/storage.md describes the format.

import { allReserved, release, reserve } from "./reserve.js";

/** @typedef {"blocked" | "full" | "corrupt" | "newer" | "erasable"} Trouble */
/** @typedef {(name: string, data: unknown) => unknown} Migration */

/** The version that this page writes, and the newest that it reads. */
export const VERSION = 4;

/** @type {Migration} */
const same = (_name, data) => data;

/** Until version 4 only four played in teams, so at six seats that choice was not in play.
 * @type {Migration} */
const singlyAtSix = (name, data) =>
  ["settings", "friends"].includes(name) && isObject(data) && data.seats === 6
    ? { ...data, teams: false }
    : data;

/** `MIGRATIONS[n]` turns an entry of version n into one of version n + 1. Version 2 only adds tables
 * other than the standard one, version 3 reviews that name their scale, and version 4 teams of
 * three, the pack of 32, shown trumps and epaulettes.
 * @type {Record<number, Migration>} */
const MIGRATIONS = { 1: same, 2: same, 3: singlyAtSix };

const PREFIX = "durak.";
/** How the names begin of entries that hold a seat's key. An export takes in whatever is set
 * aside, so one of these that cannot be read is dropped instead. */
export const SECRET = "room.";
const ASIDE = "durak-aside.";
/** Where a newer page owns an entry, this page keeps its own next to it, under this suffix. */
const BESIDE = `@${VERSION}`;
/** With less room than this, storage counts as full. */
const SPARE_CHARACTERS = 65_536;
const PROBE = "durak-probe";

/** By key, the texts that localStorage refused. Null stands for one that it would not remove.
 * @type {Map<string, string | null>} */
const held = new Map();
/** The keys of those that the reserve does not have either, and that a reload would lose.
 * @type {Set<string>} */
const unsaved = new Set();
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {Set<(trouble: Trouble) => void>} */
const troubleListeners = new Set();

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
  const key = keyOf(name);
  const text = held.has(key) ? held.get(key) : disk?.getItem(key);
  if (text == null) return null;
  try {
    const entry = unwrap(text);
    const data = entry && migrate(name, entry.data, entry.version);
    if (isValid(data)) return data;
  } catch {
    // A migration or a check that trips over the data has shown it to be unreadable.
  }
  if (!held.has(key)) setAside(key, text);
  return null;
}

/** @param {unknown} error */
const troubleOf = (error) => (Object(error).name === "QuotaExceededError" ? "full" : "blocked");

/** @param {string} key @param {string} text @returns {Trouble | null} why it is not stored */
function put(key, text) {
  if (!disk) return "blocked";
  const old = disk.getItem(key);
  if (old !== null && !unwrap(old)) setAside(key, old);
  if (stuck.has(key)) return "full";
  try {
    disk.setItem(key, text);
  } catch (error) {
    return troubleOf(error);
  }
  letGo(key);
  return null;
}

/** @param {string} key */
function letGo(key) {
  unsaved.delete(key);
  if (held.delete(key)) release(key).catch(() => {});
}

/** Keep `data`. Nothing is ever erased for its sake: it waits in the reserve for room, or failing
 * that, in memory. @param {string} name @param {unknown} data
 * @returns {boolean} whether it reached localStorage */
export function write(name, data) {
  const [key, text] = [keyOf(name), JSON.stringify({ version: VERSION, data })];
  const trouble = put(key, text);
  if (!trouble) return true;
  held.set(key, text);
  unsaved.add(key);
  report(trouble);
  if (trouble === "full") {
    const saved = () => held.get(key) === text && unsaved.delete(key);
    reserve({ key, text, over: disk?.getItem(key) }).then(saved, () => report("blocked"));
  }
  return false;
}

/** @param {string} name */
export function remove(name) {
  const key = keyOf(name);
  letGo(key);
  if (stuck.has(key)) return;
  try {
    disk?.removeItem(key);
  } catch {
    held.set(key, null);
    unsaved.add(key);
  }
}

/** Move what is waiting into localStorage, as far as there is room. */
export function useFreeRoom() {
  for (const [key, text] of held) {
    const trouble = text !== null && put(key, text);
    if (trouble) return report(trouble);
  }
}

/** Whether localStorage has no room left, or next to none. */
export function isFull() {
  try {
    disk?.setItem(PROBE, "x".repeat(SPARE_CHARACTERS));
    disk?.removeItem(PROBE);
    return false;
  } catch (error) {
    return troubleOf(error) === "full";
  }
}

/** Take up what earlier visits left in the reserve. Only a device that is short of room waits. */
export async function openReserve() {
  const opened = allReserved().then(
    (entries) => {
      for (const { key, text, over } of entries) {
        if (held.has(key)) continue;
        held.set(key, text);
        // Another tab has since found room for something later.
        if (disk?.getItem(key) !== over) letGo(key);
      }
      useFreeRoom();
    },
    // A reserve that cannot be opened is reported when something needs it.
    () => {},
  );
  if (isFull()) await opened;
}

/** What follows `start` in the name of each entry that begins with it. @param {string} start */
export function namesAfter(start) {
  const names = [...Object.keys(disk ?? {}), ...held.keys()]
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length).replace(/@\d+$/, ""));
  return [...new Set(names)]
    .filter((name) => name.startsWith(start))
    .map((name) => name.slice(start.length));
}

/** The raw text of everything set aside as unreadable, by key. @returns {Record<string, string>} */
export function asideEntries() {
  return Object.fromEntries(
    Object.entries(disk ?? {}).filter(([key]) => key.startsWith(ASIDE) || stuck.has(key)),
  );
}
