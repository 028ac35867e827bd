/** Keeping the focus somewhere useful when a redraw takes away the thing that had it. */

import { frontDialog } from "../ui/dialog.js";
import { isShowing, isUsable } from "./keyboard.js";

/**
 * @param {HTMLElement} scope Focus outside it is left alone.
 * @param {import("./surface.js").Surface} surface
 * @param {HTMLElement[]} heirs Buttons that get the focus first, when they show.
 * @param {AbortSignal} signal
 */
export function keepFocus(scope, { board, buttons }, heirs, signal) {
  /** @type {HTMLElement | null} */
  let holder = null;
  let place = -1;
  /** Whether the focus only waits on a button until there are cards to go to. */
  let waiting = false;

  function note() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    holder = focused !== scope && scope.contains(focused) ? focused : null;
    place = board.cardsIn("hand").indexOf(focused);
  }
  function onFocus() {
    waiting = false;
    note();
  }
  function onPointer() {
    holder = null;
  }
  addEventListener("focusin", onFocus, { signal });
  addEventListener("pointerdown", onPointer, { signal });
  note();

  return {
    restore() {
      if (!holder || frontDialog() !== scope.closest("dialog")) return;
      const cards = board.cardsIn("hand");
      const first = heirs.find(isShowing);
      const neighbour = cards[Math.max(0, Math.min(place, cards.length - 1))];
      // Even an element that stays may have lost the focus by being moved within the hand.
      const stays = isShowing(holder) && (place < 0 || (cards.includes(holder) && !first));
      const others = [first, neighbour, buttons.done, buttons.skip];
      const heir = stays && !waiting ? holder : others.find(isShowing);
      const moved = heir !== holder || waiting;
      heir?.focus({ preventScroll: true });
      waiting = moved && heir === buttons.done;
      note();
    },

    enter() {
      const choices = [...board.cardsIn("hand"), buttons.done, buttons.take];
      choices.find(isUsable)?.focus({ preventScroll: true });
    },
  };
}
