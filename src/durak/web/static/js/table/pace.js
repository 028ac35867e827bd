/** The table's sense of time: how fast things are shown, and which taps are accidents. */

import { reducedMotion } from "../board/board.js";
import { setting } from "../store/settings.js";
import { DOUBLE_TAP_MS } from "../ui/dialog.js";

const SPEEDS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };
/** Less than the narrowest strip of a card, so that a quick tap on its neighbour is heard. */
const SAME_SPOT_PX = 20;

/** @param {number} ms A pause that lets the player see something before it goes. */
export const hold = (ms) => ms * SPEEDS[setting("speed")];

/** @param {number} ms Time that only movement needs. */
export const motion = (ms) => (reducedMotion() ? 0 : hold(ms));

export const flight = () => motion(340);

/** @type {MouseEvent | null} */
let lastClick = null;
/** @type {MouseEvent | null} */
let guarded = null;

/** Call when a tap has changed what lies under the finger: a second one there is then ignored. */
export function guardTaps() {
  guarded = lastClick;
}

/** How long the table has to stay busy so that it never ignores a tap while inviting one. */
export const guardLeft = () =>
  guarded?.detail ? guarded.timeStamp + DOUBLE_TAP_MS - performance.now() : 0;

/** @param {MouseEvent} click */
function isEcho(click) {
  if (!guarded || !click.isTrusted) return false;
  const soon = click.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS;
  if (!click.detail) return soon && !guarded.detail && document.body.dataset.phase === "busy";
  const near = Math.hypot(click.x - guarded.x, click.y - guarded.y) < SAME_SPOT_PX;
  // The system may allow a slower double click than we would.
  const mouse = click instanceof PointerEvent && click.pointerType === "mouse";
  return near && (soon || (mouse && click.detail === 2 && guarded === lastClick));
}

export function watchTaps() {
  /** @param {MouseEvent} click */
  const screen = (click) => {
    if (isEcho(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      lastClick = click;
    }
  };
  addEventListener("click", screen, { capture: true });
}
