// The list of lessons. None is locked, and the next one to take stands out.

import { button, el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { standingIn } from "../../store/course.js";
import { go } from "../../ui/router.js";
import { dots, nextLesson, ORDER } from "./progress.js";

/** @param {string} lesson @param {number} index */
function row(lesson, index) {
  const attributes = {
    id: `lesson-${lesson}`,
    type: "button",
    class: standingIn(lesson).learnt && "learnt",
    "aria-current": lesson === nextLesson() && "step",
    onclick: () => go("course", lesson),
  };
  const words = el(
    "span",
    {},
    el("b", {}, t(`lesson.${lesson}.title`)),
    " ",
    el("small", {}, t(`lesson.${lesson}.gist`)),
  );
  const number = el("span", { class: "lesson-number" }, index + 1);
  return el("li", {}, el("button", attributes, number, " ", words, " ", dots(lesson)));
}

/** @param {import("../../ui/router.js").Screen} screen */
export function showContents(screen) {
  const learnt = ORDER.filter((lesson) => standingIn(lesson).learnt).length;
  const state = learnt === ORDER.length ? "finished" : learnt ? "begun" : "intro";
  screen.setTitle(t("course.title"));
  screen.setSize("wide");
  screen.body.append(
    el(
      "div",
      { class: "course stack" },
      el("p", { class: "muted" }, t(`course.${state}`, { learnt, total: ORDER.length })),
      state === "finished" && button(t("course.puzzles"), () => go("puzzles"), "primary"),
      el("ol", { class: "lessons" }, ...ORDER.map(row)),
    ),
  );
}
