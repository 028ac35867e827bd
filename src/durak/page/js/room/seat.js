/** Holding on to a seat. Where the device will not store it, the tab's history does. */

import { forgetSeat, getSeat, keepSeat } from "../store/rooms.js";
import { keepPlace, keptPlace } from "../ui/trail.js";

/** @import { Seat } from "../store/rooms.js" */

/** @param {string} room @param {Partial<Seat>} changes */
export function holdSeat(room, changes) {
  if (!keepSeat(room, changes)) keepPlace({ seat: getSeat(room) });
}

/** Takes back a seat that the tab's history holds. @param {string} room */
export function restoreSeat(room) {
  const inHistory = /** @type {Seat | undefined} */ (keptPlace().seat);
  if (inHistory) keepSeat(room, inHistory);
}

/** @param {string} room */
export function dropSeat(room) {
  forgetSeat(room);
  keepPlace({ seat: undefined });
}
