// The course: its list of lessons, and at `#course=pairs` one of them.

import { LESSONS } from "../../coaching/lessons.js";
import { loadCoaching } from "../../coaching/load.js";
import { loadStrings } from "../../i18n/i18n.js";
import { loadCss } from "../../loader.js";
import { loadArea } from "../study.js";
import { showContents } from "./contents.js";
import { showLesson } from "./lesson.js";

/** @param {import("../../ui/router.js").Screen} screen @param {string} [lesson] */
export async function open(screen, lesson = "") {
  await Promise.all([
    loadArea("course", "puzzles"),
    loadCss("help"),
    loadStrings("help"),
    loadCoaching(),
  ]);
  if (Object.hasOwn(LESSONS, lesson)) showLesson(screen, lesson);
  else showContents(screen);
}
