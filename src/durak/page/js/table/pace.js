/** How fast things are shown. */

import { reducedMotion } from "../board/board.js";
import { setting } from "../store/settings.js";

const SPEEDS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

/** @param {number} ms A pause that lets the player see something before it goes. */
export const hold = (ms) => ms * SPEEDS[setting("speed")];

/** @param {number} ms Time that only movement needs. */
export const motion = (ms) => (reducedMotion() ? 0 : hold(ms));

export const FLIGHT_MS = 340;
