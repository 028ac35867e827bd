/** Playing without a pointer: the focus, arrow keys among the cards, and one-key shortcuts. */

import { loadStrings } from "../i18n/i18n.js";
import { setting } from "../store/settings.js";
import { announce } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { go } from "../ui/router.js";
import { cancel } from "./input.js";
import { watch } from "./state.js";

const handCards = () => [...byId("hand").querySelectorAll("button")];

/** @param {HTMLElement | undefined} element */
const showing = (element) => Boolean(element?.offsetParent);

/** Keeps the focus somewhere useful when a redraw takes away the thing that had it. */
export function watchFocus() {
  /** @type {HTMLElement | null} */
  let holder = null;
  let place = -1;
  /** Whether the focus only waits on a button until there are cards to go to. */
  let waiting = false;
  const note = () => {
    holder = /** @type {HTMLElement} */ (document.activeElement);
    place = handCards().indexOf(/** @type {HTMLButtonElement} */ (holder));
  };
  addEventListener("focusin", () => {
    waiting = false;
    note();
  });
  addEventListener("pointerdown", () => {
    holder = null;
  });
  note();

  watch(() => {
    if (!holder || holder === document.body || document.querySelector("dialog[open]")) return;
    const cards = handCards();
    const inHand = holder.parentElement === byId("hand") && !showing(byId("again"));
    const neighbour = cards[Math.max(0, Math.min(place, cards.length - 1))];
    const heirs = [byId("play"), byId("again"), neighbour, byId("done"), byId("menu")];
    // Even an element that stays may have lost the focus by being moved within the hand.
    const stays = showing(holder) && (place < 0 || inHand) && !waiting;
    const heir = stays ? holder : heirs.find(showing);
    heir?.focus({ preventScroll: true });
    waiting = !stays && heir === byId("done");
    note();
  });
}

/** @param {string[]} ids Presses the first of these buttons that is showing. */
const button =
  (...ids) =>
  () =>
    ids.map(byId).find(showing)?.click();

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
