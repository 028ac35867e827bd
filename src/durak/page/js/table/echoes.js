/** Telling the second half of a double tap from a tap that is meant. */

import { DOUBLE_TAP_MS } from "../ui/dialog.js";

/** Less than the narrowest strip of a card, so that a quick tap on its neighbour is heard. */
const SAME_SPOT_PX = 20;

/**
 * @param {() => boolean} busy Whether the table is showing something.
 * @param {AbortSignal} signal
 */
export function guardEchoes(busy, signal) {
  /** @type {MouseEvent | null} */
  let lastClick = null;
  /** @type {MouseEvent | null} */
  let guarded = null;

  /** @param {MouseEvent} click */
  function isEcho(click) {
    if (!guarded || !click.isTrusted) return false;
    const soon = click.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS;
    if (!click.detail) return soon && !guarded.detail && busy();
    const near = Math.hypot(click.x - guarded.x, click.y - guarded.y) < SAME_SPOT_PX;
    // The system may allow a slower double click than we would.
    const mouse = click instanceof PointerEvent && click.pointerType === "mouse";
    return near && (soon || (mouse && click.detail === 2 && guarded === lastClick));
  }

  /** @param {MouseEvent} click */
  function screen(click) {
    if (isEcho(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      lastClick = click;
    }
  }
  addEventListener("click", screen, { capture: true, signal });

  return {
    /** Call when a tap has changed what lies under the finger: a second one there is ignored. */
    arm() {
      guarded = lastClick;
    },
    /** How long the table has to stay busy so that it never ignores a tap while inviting one. */
    left: () => (guarded?.detail ? guarded.timeStamp + DOUBLE_TAP_MS - performance.now() : 0),
  };
}
