/** Arrow keys among the cards, and one-key shortcuts. */

import { announce } from "../dialog.js";
import { byId } from "../dom.js";
import { loadStrings } from "../i18n.js";
import { go } from "../router.js";
import { setting } from "../settings.js";
import { handCards } from "./focus.js";
import { cancel } from "./input.js";

/** @param {string[]} ids Presses the first of these buttons that is showing. */
const button =
  (...ids) =>
  () =>
    ids
      .map(byId)
      .find((element) => element.offsetParent)
      ?.click();

async function readTable() {
  const [{ describeTable }] = await Promise.all([import("./describe.js"), loadStrings("menu")]);
  announce(describeTable().join(" "));
}

/** @type {Record<string, () => void>} */
export const SHORTCUTS = {
  p: button("play", "again"),
  t: button("take"),
  d: button("done"),
  s: button("together"),
  h: button("hint"),
  u: button("undo"),
  r: readTable,
  l: () => go("log"),
  m: button("menu"),
};

/**
 * The Latin letter on a key: what it types, or where it lies if the layout is Russian.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace(/^Key/, "").toLowerCase();
}

/**
 * @param {string} key
 * @returns {HTMLElement | undefined}
 */
function arrowTarget(key) {
  const hand = handCards();
  const attacks = [...byId("table").querySelectorAll("button")];
  const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
  const row = attacks.includes(focused) ? attacks : hand;
  const at = row.indexOf(focused);
  /** @param {HTMLElement[]} buttons */
  const usable = (buttons) => buttons.find((one) => !one.hasAttribute("aria-disabled"));
  const inHand = usable(hand) ?? hand[0];
  return {
    ArrowLeft: at < 0 ? inHand : row.at(at - 1),
    ArrowRight: at < 0 ? inHand : row[(at + 1) % row.length],
    Home: row[0],
    End: row.at(-1),
    ArrowUp: hand.includes(focused) ? attacks[0] : inHand,
    ArrowDown: hand.includes(focused) ? usable([byId("done"), byId("take")]) : inHand,
  }[key];
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) {
    return;
  }
  const target = arrowTarget(event.key);
  const shortcut = setting("shortcuts") ? SHORTCUTS[letterOf(event)] : undefined;
  if (target || shortcut) event.preventDefault();
  target?.focus();
  // A key held down must not play one card after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat) return;
  if (event.key === "Escape") cancel();
  shortcut?.();
}
