/** What the player can choose. The first value of each is its default. */

import { getSetting } from "./settings.js";

const OFF = /** @type {const} */ ([false, true]);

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

/**
 * @template {keyof typeof CHOICES} Name
 * @param {Name} name
 * @returns {(typeof CHOICES)[Name][number]}
 */
export const setting = (name) =>
  getSetting(name, /** @type {[any]} */ (/** @type {unknown} */ (CHOICES[name])));
