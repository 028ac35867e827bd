/** Keeping the focus somewhere useful when the thing that had it goes away. */

import { byId } from "../dom.js";

export const handCards = () => [...byId("hand").querySelectorAll("button")];

/** @param {Element | null} element */
const showing = (element) => element instanceof HTMLElement && element.offsetParent !== null;

/**
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const place = handCards().indexOf(/** @type {HTMLButtonElement} */ (before));
  redraw();
  if (!(before instanceof HTMLElement) || before.closest("dialog") || before === document.body)
    return;
  const over = showing(byId("again"));
  if (showing(before) && !(over && place >= 0)) {
    // Sorting the hand afresh moves a card's element, which drops the focus.
    if (document.activeElement === document.body) before.focus({ preventScroll: true });
    return;
  }
  const cards = handCards();
  const neighbour = cards[Math.max(0, Math.min(place, cards.length - 1))];
  const heirs = [byId("play"), byId("again"), neighbour, byId("done"), byId("menu")];
  heirs.find(showing)?.focus({ preventScroll: true });
}
