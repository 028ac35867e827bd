// How far a lesson has come, and which to take next.

import { LESSONS } from "../../coaching/lessons.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { GOAL, standingIn } from "../../store/course.js";

export const ORDER = Object.keys(LESSONS);

/** The first lesson that is not learnt, counting round from this one. @param {string} [from] */
export function nextLesson(from = ORDER[0]) {
  const at = ORDER.indexOf(from);
  return [...ORDER.slice(at), ...ORDER.slice(0, at)].find((one) => !standingIn(one).learnt);
}

/** A dot for each position that the lesson asks for. @param {string} lesson */
export function dots(lesson) {
  const right = Math.min(standingIn(lesson).right, GOAL);
  const label = t("course.progress", { right, goal: GOAL });
  const each = Array.from({ length: GOAL }, (_, i) => el("i", { class: i < right && "filled" }));
  return el(
    "span",
    { class: "lesson-dots", role: "img", "aria-label": label, title: label },
    ...each,
  );
}
