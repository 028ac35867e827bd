/**
 * The browser's history as a trail of screens above the table. Leaving a screen steps back along
 * it, so that Back never meets an entry where nothing happens.
 */

/**
 * @typedef {object} Entry The page's `history.state`.
 * @property {number} depth How many of this page's entries lie beneath.
 * @property {string} [from] The address of the one just beneath.
 * @property {Record<string, unknown>} place
 */

/**
 * Older Safari allows 100 changes to the history in 30 seconds, and a slider could make more. So
 * writes are spaced out, but may run so many ahead of that pace, since a reload can come at any
 * moment. That makes at most 90 in 30 seconds.
 */
const BETWEEN_WRITES_MS = 500;
const WRITES_AHEAD = 30;
/** A browser that has dropped the entries beneath never reports the step back. */
const STEP_PATIENCE_MS = 1000;

/** @type {Entry} */
let entry = { depth: 0, place: {} };
let address = "";
/** Settles once the steps back that were asked for are made. */
let settled = Promise.resolve();
/** @type {(() => void) | null} */
let onArrival = null;
/** When the next write would be due, had they all been spaced out. */
let writeAt = 0;
/** The timer of a write that is owed, or 0. */
let owed = 0;

/** @param {number | null} ms When to make the write that is owed, or null if none is. */
function owe(ms) {
  clearTimeout(owed);
  owed = ms === null ? 0 : setTimeout(() => write(), ms);
}

/**
 * A write that the browser refuses is made later, and the page carries on from `entry` meanwhile.
 * @param {"replaceState" | "pushState"} [how]
 * @returns {boolean} Whether it was made.
 */
function write(how = "replaceState") {
  try {
    history[how](entry, "", address);
  } catch {
    owe(BETWEEN_WRITES_MS);
    return false;
  }
  owe(null);
  writeAt = Math.max(writeAt, performance.now()) + BETWEEN_WRITES_MS;
  return true;
}

/** @param {number} ahead How many writes it may run ahead of the pace. */
function writeInTime(ahead) {
  const wait = writeAt - performance.now() - ahead * BETWEEN_WRITES_MS;
  if (wait <= 0) write();
  else owe(Math.min(wait, BETWEEN_WRITES_MS));
}

/** @param {number} depth For an entry that this page has not seen, such as a typed address. */
function adopt(depth) {
  owe(null);
  const known = Number.isInteger(history.state?.depth);
  entry = known ? history.state : { depth, from: address, place: {} };
  address = location.href;
  if (!known) write();
}

/** @param {() => void} listener Hears of Back, Forward and typed addresses. */
export function onTravel(listener) {
  if (!address) adopt(0);
  addEventListener("popstate", () => {
    // Going to the address that is already showing replaces its entry.
    if (location.href === address && !history.state) return write();
    adopt(entry.depth + 1);
    (onArrival ?? listener)();
  });
}

export function keptPlace() {
  if (!address) adopt(0);
  return entry.place;
}

/**
 * @param {Record<string, unknown>} changes
 * @param {{minor?: boolean}} [options] A minor change, such as a scroll, never runs ahead.
 */
export function keepPlace(changes, { minor = false } = {}) {
  entry = { ...entry, place: { ...entry.place, ...changes } };
  writeInTime(minor ? 0 : WRITES_AHEAD);
}

/** Where the page is. The browser's own address trails it while a write is owed. */
export const currentAddress = () => new URL(address || location.href);

/** @param {string} href */
export function replaceAddress(href) {
  address = href;
  writeInTime(WRITES_AHEAD);
}

/**
 * Loads the page afresh at an address that begins a trail of its own, in place of this entry.
 * @param {string} href
 * @param {Entry["place"]} place Unlike a plain navigation, this brings it along.
 */
export function restartAt(href, place) {
  entry = { depth: 0, place };
  address = href;
  if (write()) location.reload();
  else location.replace(href);
}

/** @param {number} steps */
async function stepBack(steps) {
  if (owed) write();
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, STEP_PATIENCE_MS);
    onArrival = () => resolve(clearTimeout(timer));
    history.go(-steps);
  });
  onArrival = null;
}

/** @param {() => Promise<void> | void} move Made after those before it, since a step back is slow. */
function inTurn(move) {
  if (!address) adopt(0);
  settled = settled.then(move);
  return settled;
}

/**
 * @param {string} href
 * @param {boolean} replace Whether it takes the place of the present entry.
 */
export const travel = (href, replace) =>
  inTurn(() => {
    if (href === address) return;
    if (href === entry.from && entry.depth > 0) return stepBack(1);
    if (owed) write();
    const inPlace = { ...entry, place: {} };
    entry = replace ? inPlace : { depth: entry.depth + 1, from: address, place: {} };
    address = href;
    // An entry that could not be added takes the place of the present one.
    if (!write(replace ? "replaceState" : "pushState")) entry = inPlace;
  });

/** @param {number} steps Going further back than the trail reaches ends at the table. */
export const retreat = (steps) =>
  inTurn(async () => {
    const start = entry.depth;
    if (start > 0) await stepBack(Math.min(steps, start));
    if (start - entry.depth >= steps) return;
    // The page was opened at a screen's address, so that entry becomes the table's.
    entry = { depth: 0, place: {} };
    replaceAddress(location.href.replace(/#.*/, ""));
  });
