/** Keeping the focus somewhere useful when a redraw takes away the thing that had it, or its use. */

import { frontDialog } from "../ui/dialog.js";
import { isShowing, isUsable } from "./keyboard.js";

/**
 * @param {HTMLElement} scope Focus outside it is left alone.
 * @param {import("./surface.js").Surface} surface
 * @param {HTMLElement[]} heirs Buttons that get the focus first, when they show.
 * @param {AbortSignal} signal
 */
export function keepFocus(scope, { felt, board, buttons }, heirs, signal) {
  /** @type {HTMLElement | null} */
  let holder = null;
  let place = -1;
  /** Whether the focus only waits on a button until there are cards to go to. */
  let waiting = false;
  /** Whether the player has gone to a card that cannot be played, as one does to read the hand. */
  let browsing = false;
  let wasTurn = false;

  function note() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    holder = focused !== scope && scope.contains(focused) ? focused : null;
    const at = board.cardsIn("hand").indexOf(focused);
    if (!waiting) place = at;
  }
  function onFocus() {
    waiting = false;
    note();
    browsing = holder !== null && !isUsable(holder);
  }
  function onPointer() {
    holder = null;
  }
  addEventListener("focusin", onFocus, { signal });
  addEventListener("pointerdown", onPointer, { signal });
  note();

  /**
   * The card nearest to where the focus was. On the player's turn it is one that can be played, or
   * failing that, the button that is the only move.
   * @param {HTMLElement[]} cards
   * @param {boolean} turn
   */
  function nearest(cards, turn) {
    /** @param {HTMLElement} card */
    const distance = (card) => Math.abs(cards.indexOf(card) - place);
    const byNearness = cards.toSorted((a, b) => distance(a) - distance(b));
    return turn ? [...byNearness, buttons.done, buttons.take].find(isUsable) : byNearness[0];
  }

  return {
    restore() {
      const turn = felt.dataset.phase === "your-move";
      const reading = browsing && (turn || !wasTurn);
      [browsing, wasTurn] = [reading, turn];
      if (!holder || frontDialog() !== scope.closest("dialog")) return;
      const cards = board.cardsIn("hand");
      const first = heirs.find(isShowing);
      const fits = cards.includes(holder) && !first && (!turn || reading || isUsable(holder));
      // Even an element that stays may have lost the focus by being moved within the hand.
      const stays = isShowing(holder) && !waiting && (place < 0 || fits);
      const others = [first, nearest(cards, turn), buttons.done, buttons.skip];
      const heir = stays ? holder : others.find(isShowing);
      const from = place;
      heir?.focus({ preventScroll: true });
      browsing = stays && reading;
      waiting = !stays && (heir === buttons.done || heir === buttons.take);
      place = from;
      note();
    },

    enter() {
      const choices = [...board.cardsIn("hand"), buttons.done, buttons.take];
      choices.find(isUsable)?.focus({ preventScroll: true });
    },
  };
}
