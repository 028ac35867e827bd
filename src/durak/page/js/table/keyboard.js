/** Playing without a pointer: arrow keys among the cards, and one-key shortcuts. */

import { setting } from "../store/settings.js";
import { frontDialog } from "../ui/dialog.js";

/** @import { Surface } from "./surface.js" */

/** @param {HTMLElement | undefined} element */
export const isShowing = (element) => Boolean(element?.offsetParent);

/** @param {HTMLElement} button */
export const isUsable = (button) => isShowing(button) && !button.hasAttribute("aria-disabled");

/**
 * Whether a key is for what lies in `element`, and not for a dialog over it or for the browser.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} element
 */
export function isKeyFor(event, element) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !event.defaultPrevented && frontDialog() === element.closest("dialog");
}

/**
 * Runs the shortcut on a key: by what it types, or by where it lies if the layout is Russian.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => unknown>} shortcuts By Latin letter.
 */
export function runShortcut(event, shortcuts) {
  const { key, code } = event;
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
  if (!setting("shortcuts") || !Object.hasOwn(shortcuts, letter)) return;
  event.preventDefault();
  if (!event.repeat) shortcuts[letter]();
}

/** @param {HTMLElement[]} buttons Presses the first of these that is showing. */
export const pressing =
  (...buttons) =>
  () =>
    buttons.find(isShowing)?.click();

/**
 * @param {string} key
 * @param {Surface} surface
 * @returns {HTMLElement | undefined}
 */
function arrowTarget(key, { board, buttons }) {
  const [hand, attacks] = ["hand", "table"].map(board.cardsIn);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const actions = Object.values(buttons).filter(isUsable);
  const row = [attacks, actions].find((one) => one.includes(focused)) ?? hand;
  const at = row.indexOf(focused);
  const inHand = hand.find(isUsable) ?? hand[0];
  // While cards are being picked, the way on is Lay.
  const below = isShowing(buttons.cancel)
    ? buttons.together
    : [buttons.done, buttons.take, buttons.together].find(isUsable);
  return {
    ArrowLeft: at < 0 ? inHand : row.at(at - 1),
    ArrowRight: at < 0 ? inHand : row[(at + 1) % row.length],
    Home: row[0],
    End: row.at(-1),
    ArrowUp: hand.includes(focused) ? attacks[0] : inHand,
    ArrowDown: hand.includes(focused) ? below : inHand,
  }[key];
}

/**
 * @param {HTMLElement} element
 * @param {Surface} surface
 * @param {AbortSignal} signal
 * @param {{read: () => void, cancel: () => boolean}} table `cancel` says if it undid a choice.
 */
export function watchKeys(element, surface, signal, { read, cancel }) {
  const { take, done, together, skip } = surface.buttons;
  const shortcuts = { t: pressing(take), d: pressing(done, skip), s: pressing(together), r: read };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target: from } = event;
    const taken = from instanceof Element && from.matches("input, textarea, [role=slider]");
    if (taken || !isKeyFor(event, element)) return;
    const target = surface.felt.dataset.phase === "over" ? null : arrowTarget(event.key, surface);
    target?.focus();
    // A key held down must not play one card after another, nor a cancelling Esc close a screen.
    const held = event.repeat && event.key === "Enter";
    if (target || held || (event.key === "Escape" && cancel())) event.preventDefault();
    runShortcut(event, shortcuts);
  }
  // Listening first, so that a screen's own arrow keys yield to the table that it holds.
  addEventListener("keydown", onKey, { capture: true, signal });
}
