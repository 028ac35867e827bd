// The course's lessons in order, and the way to one from a habit or a tip.

import { button } from "../dom.js";
import { go } from "../ui/router.js";

/** Each lesson, with the habits that it is the cure for. As in coach/course/lessons.py. */
export const LESSONS = {
  lead: ["wrong_lead"],
  throw_in: ["missed_throw_in", "costly_throw_in"],
  trumps: ["early_trump", "wrong_defence"],
  take: ["needless_take", "costly_defence"],
  pairs: ["wasted_pair"],
  ranks: ["fed_rank"],
  remember: ["forgot_pickup"],
  face_up: ["face_up"],
  counting: [],
  last_bouts: ["endgame"],
  transfer: ["missed_transfer", "wrong_transfer"],
  partner: [],
};

/** @param {string} lesson @param {string} label */
export function lessonButton(lesson, label) {
  const link = button(label, () => go("course", lesson), "to-lesson");
  link.dataset.lesson = lesson;
  return link;
}

/** @param {string} kind Of error. @param {string} label */
export function habitLessonButton(kind, label) {
  const found = Object.entries(LESSONS).find(([, habits]) => habits.some((one) => one === kind));
  return found && lessonButton(found[0], label);
}
