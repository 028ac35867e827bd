/** The tutorial has no screen of its own: it is played at the main table. */

import { startPractice } from "../../home/dealing.js";
import { START } from "../../home/lessons.js";

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await startPractice({ start: START, level: "club" }, { tutorial: true, signal: screen.signal });
  screen.close();
}
