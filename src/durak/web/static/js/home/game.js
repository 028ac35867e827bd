/** The game on the main table, as the screens use it. */

import { amend } from "../table/flow.js";
import { state } from "../table/state.js";

export { newGame } from "../table/flow.js";
export { inProgress as canGiveUp, inProgress } from "../table/state.js";
export { leavePractice, startPractice } from "../table/table.js";

export const giveUp = () => amend("api/resign");

/** Null at the start screen and in the tutorial. */
export const currentGame = () => (state.guide ? null : (state.session?.reply.game ?? null));
