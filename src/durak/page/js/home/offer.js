/** The offer to finish bouts, which is made once, at an ending. */

import { byId } from "../dom.js";
import { setSettings, setting } from "../store/settings.js";
import { mainTable } from "./main-table.js";

/** How often the player presses a Done that was the only move before the offer is made. */
const FORCED_BEFORE_OFFER = 4;

let forced = 0;
let offering = false;

/** @param {string} move The player has made it, and it was the only one. */
export function noteForced(move) {
  if (move === "done" && !mainTable().state.guide) forced++;
}

/** @param {boolean} accepted */
export function answerOffer(accepted) {
  offering = false;
  byId("again").focus();
  setSettings({ auto_done: accepted });
}

export function drawOffer() {
  const open = !byId("ending").hidden && !setting("auto_done");
  const due = open && forced >= FORCED_BEFORE_OFFER && !setting("auto_done_offered");
  offering = due || (open && offering);
  byId("finish-bouts").hidden = !offering;
  if (due) setSettings({ auto_done_offered: true });
}
