// The player's choices, by name.

import { isObject, onOtherTab, read, write } from "./device.js";

/** @typedef {string | number | boolean} Setting */

const OFF = /** @type {const} */ ([false, true]);

/** The first value of each is its default. */
export const CHOICES = /** @type {const} */ ({
  language: ["auto", "en", "ru"],
  level: ["club", "beginner", "expert", "master"],
  transfer: OFF,
  first_bout_five: OFF,
  escaped_leads: OFF,
  speed: ["normal", "slow", "fast", "instant"],
  sort: ["suit", "rank"],
  four_colour: OFF,
  auto_done: OFF,
  muted: OFF,
  counter: OFF,
  shortcuts: [true, false],
  tutorial_offered: OFF,
});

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

/**
 * @template {keyof typeof CHOICES} Name
 * @param {Name} name
 * @returns {(typeof CHOICES)[Name][number]}
 */
export const setting = (name) =>
  getSetting(name, /** @type {[any]} */ (/** @type {unknown} */ (CHOICES[name])));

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
