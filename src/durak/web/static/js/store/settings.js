// The player's choices, by name. Whoever reads one says which values it may have.

import { isObject, onOtherTab, read, write } from "./device.js";

/** @typedef {string | number | boolean} Setting */

/** @returns {Record<string, unknown>} */
export function allSettings() {
  return read("settings", isObject) ?? {};
}

/** The stored value if it is one of `allowed`, and otherwise the first of them.
 * @template {Setting} T @param {string} name @param {readonly [T, ...T[]]} allowed @returns {T} */
export function getSetting(name, allowed) {
  const stored = allSettings()[name];
  return allowed.find((value) => value === stored) ?? allowed[0];
}

/** @type {Set<() => void>} */
const listeners = new Set();

/** Change the named settings and keep the rest. @param {Record<string, unknown>} changes */
export function setSettings(changes) {
  write("settings", { ...allSettings(), ...changes });
  for (const listener of listeners) listener();
}

/** Hear of any change: from this tab, an import or another tab. @param {() => void} listener */
export function onSettings(listener) {
  listeners.add(listener);
  onOtherTab("settings", listener);
}
