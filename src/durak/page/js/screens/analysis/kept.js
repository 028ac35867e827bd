// What the board keeps for as long as its tab is open, so that a reload or Back loses nothing.

const PREFIX = "durak.analysis.1.";

/** Stands in where the browser keeps nothing. @type {Map<string, unknown>} */
const inMemory = new Map();

/** @param {string} name @returns {any} Null if there is none. */
export function recall(name) {
  try {
    return inMemory.get(name) ?? JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  inMemory.set(name, value);
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The page has said already that this browser's storage is blocked or full.
  }
}
