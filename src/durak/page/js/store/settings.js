// The player's choices, by name.

import { PACKS } from "../house-rules.js";
import { isObject, onOtherTab, read, write } from "./entries.js";
import { canDeal, needsOf, SWITCHES } from "./tables.js";

/** @import { Switch } from "./tables.js" */
/** @typedef {string | number | boolean} Setting */

const OFF = /** @type {const} */ ([false, true]);

/** @template T @param {(name: Switch) => T} value */
const eachSwitch = (value) =>
  /** @type {Record<Switch, T>} */ (
    Object.fromEntries(SWITCHES.map((name) => [name, value(name)]))
  );

/** From the weakest. */
export const LEVELS = /** @type {const} */ ([
  "novice",
  "beginner",
  "amateur",
  "club",
  "regular",
  "veteran",
  "expert",
  "candidate",
  "champion",
  "master",
]);
/** @type {string[]} */
export const SEARCHING_LEVELS = LEVELS.slice(LEVELS.indexOf("club") + 1);

/** The first value of each is its default. */
export const CHOICES = /** @type {const} */ ({
  language: ["auto", "en", "ru"],
  level: ["club", ...LEVELS.filter((level) => level !== "club")],
  seats: [2, 3, 4, 5, 6],
  pack: [36, ...PACKS.filter((pack) => pack !== 36)],
  ...eachSwitch(() => OFF),
  escaped_leads: OFF,
  speed: ["normal", "slow", "fast", "instant"],
  sort: ["suit", "rank"],
  felt: ["green", "blue", "wine"],
  back: ["khokhloma", "gzhel", "mezen"],
  four_colour: OFF,
  auto_done: OFF,
  muted: OFF,
  counter: OFF,
  shortcuts: [true, false],
  tutorial_offered: OFF,
  auto_done_offered: OFF,
});

/** @typedef {keyof typeof CHOICES} Name */

/** These are no choices: they note that an offer was made, so that it is not made again.
 * @param {string} name */
const isOffer = (name) => name.endsWith("_offered");

/** Only those that were ever set. @returns {Record<string, unknown>} */
export function allSettings() {
  return read("settings", isObject) ?? {};
}

/** @template {Setting} T @param {unknown} stored @param {readonly T[]} allowed */
export const oneOf = (stored, allowed) => allowed.find((value) => value === stored) ?? allowed[0];

/** The stored value if it is one of `allowed`, and otherwise the first of them.
 * @template {Setting} T @param {string} name @param {readonly [T, ...T[]]} allowed @returns {T} */
export const getSetting = (name, allowed) => oneOf(allSettings()[name], allowed);

/** @template {Name} N @param {N} name @returns {(typeof CHOICES)[N][number]} */
export const setting = (name) => oneOf(allSettings()[name], /** @type {any} */ (CHOICES[name]));

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Record<string, unknown>} settings */
function keep(settings) {
  write("settings", settings);
  for (const listener of listeners) listener();
}

/** Change the named settings and keep the rest. @param {Record<string, unknown>} changes */
export const setSettings = (changes) => keep({ ...allSettings(), ...changes });

/** Take another device's settings whole: what it never set goes back to the default.
 * @param {Record<string, unknown>} settings */
export function replaceSettings(settings) {
  const offers = Object.entries(allSettings()).filter(([name, made]) => isOffer(name) && made);
  keep({ ...settings, ...Object.fromEntries(offers) });
}

/** The choices that `replaceSettings` would change, each with its new value.
 * @param {Record<string, unknown>} settings @returns {[Name, Setting][]} */
export function changesFrom(settings) {
  return /** @type {Name[]} */ (Object.keys(CHOICES)).flatMap((name) => {
    const value = oneOf(settings[name], /** @type {readonly Setting[]} */ (CHOICES[name]));
    return isOffer(name) || value === setting(name) ? [] : [[name, value]];
  });
}

/** Hear of any change: from this tab, an import or another tab. @param {() => void} listener */
export function onSettings(listener) {
  listeners.add(listener);
  onOtherTab("settings", listener);
}

/** Whether a switch can be on beside the other choices. One that cannot counts as off.
 * @param {Name} name @returns {boolean} */
export const isPossible = (name, chosen = setting) =>
  needsOf(name).every(([option, values]) =>
    values.includes(isPossible(option, chosen) && chosen(option)),
  );

/**
 * The `rules` of the next deal, which can always be dealt: a choice that does not fit the rest
 * waits until it does.
 * @returns {import("../connection/types.js").Rules}
 */
export function nextRules(chosen = setting) {
  const [seats, pack] = [chosen("seats"), chosen("pack")];
  return {
    ...eachSwitch((name) => isPossible(name, chosen) && Boolean(chosen(name))),
    seats,
    pack: canDeal(seats, pack) ? pack : CHOICES.pack[0],
  };
}
