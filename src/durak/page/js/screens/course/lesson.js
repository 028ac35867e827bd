// One lesson: its idea in a few sentences, then one position after another.

import { loadBoard } from "../../board/board.js";
import { perform } from "../../connection/requests.js";
import { button, el, refill, setChildren } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { GOAL, noteMove, standingIn } from "../../store/course.js";
import { attempt } from "../../ui/failure.js";
import { fold } from "../../ui/fields.js";
import { go } from "../../ui/router.js";
import { figure } from "../help/illustrations.js";
import { playExercise } from "./exercise.js";
import { discards, reminders } from "./notes.js";
import { dots, nextLesson, ORDER } from "./progress.js";

/** @import { Screen } from "../../ui/router.js" */

/** The cards drawn under each lesson's idea, by caption. Hearts are trumps.
 * @type {Record<string, Record<string, string>>} */
const FIGURES = {
  lead: { low: "6c 7d 8s", later: "As 7h" },
  throw_in: { shed: "8c/10c 10d" },
  trumps: { plainly: "9d/Kd", lowTrump: "9d/7h" },
  take: { cheap: "7d/10d", dear: "7d/Ah" },
  pairs: { pair: "9c 9d" },
  ranks: { sameRank: "8c/Jc 8d/Jd" },
  remember: { waiting: "8c/10c 10d" },
  face_up: { faceUp: "Ah" },
  counting: { trumps: "6h 7h 8h 9h 10h Jh Qh Kh Ah" },
  last_bouts: { first: "As Kh", loser: "6c" },
  transfer: { passed: "8c 8d" },
  partner: { partners: "9c 9d" },
};

/** @param {string} lesson */
const paragraphs = (lesson) =>
  t(`lesson.${lesson}.text`)
    .split("\n")
    .map((text) => el("p", {}, text));

/** @param {Screen} screen @param {string} lesson */
export function showLesson(screen, lesson) {
  screen.setTitle(t(`lesson.${lesson}.title`));
  const { number } = screen.place;
  if (Number.isInteger(number)) practise(screen, lesson, number);
  else introduce(screen, lesson);
}

/** @param {Screen} screen @param {string} lesson */
function introduce(screen, lesson) {
  const figures = Object.entries(FIGURES[lesson]).map(([name, cards]) => figure(name, cards));
  const place = t("course.place", { number: ORDER.indexOf(lesson) + 1, total: ORDER.length });
  const start = () => practise(screen, lesson, standingIn(lesson).tried);
  const play = button(
    t(standingIn(lesson).tried ? "course.resume" : "course.start"),
    start,
    "primary",
  );
  screen.setSize("narrow");
  screen.body.append(
    el(
      "div",
      { class: "lesson-idea stack" },
      el("p", { class: "lesson-line muted small" }, place, " ", dots(lesson)),
      ...paragraphs(lesson),
      el("div", { class: "help-figures" }, ...figures),
      play,
    ),
  );
}

/** @param {Screen} screen @param {string} lesson @param {number} first */
function practise(screen, lesson, first) {
  const felt = el("div", { class: "study-table" });
  const tally = el("span", {}, dots(lesson));
  const notes = el("div", { class: "lesson-notes" });
  const controls = el("div", { class: "puzzle-controls", "aria-live": "polite", tabindex: -1 });
  const gone = el("div");
  let current = new AbortController();
  screen.signal.addEventListener("abort", () => current.abort());

  /** What follows a right move. @param {boolean} justLearnt */
  function onward(justLearnt) {
    const another = () => load(standingIn(lesson).tried);
    if (!standingIn(lesson).learnt) return [button(t("course.next"), another, "primary")];
    const next = nextLesson(lesson);
    const leave = () => go("course", next, { replace: true });
    return [
      button(t(next ? "course.nextLesson" : "course.contents"), leave, justLearnt ? "primary" : ""),
      button(t("course.more"), another, justLearnt ? "" : "primary"),
    ];
  }

  /** @param {number} number */
  function load(number) {
    const hadFocus = screen.body.contains(document.activeElement);
    screen.keepPlace({ number });
    current.abort();
    current = new AbortController();
    const { signal } = current;
    for (const part of [notes, gone]) part.replaceChildren();
    refill(controls, el("p", { class: "waiting muted" }, t("course.finding")));
    screen.body.scrollTop = 0;
    attempt(controls, signal, async () => {
      /** @type {import("../../connection/types.js").Exercise} */
      const exercise = await perform("lessons", { lesson, number }, { signal });
      await loadBoard(exercise.view.rules);
      if (signal.aborted) return;
      setChildren(notes, ...reminders(exercise));
      setChildren(gone, discards(screen, exercise));
      let justLearnt = false;
      playExercise(exercise, {
        felt,
        controls,
        signal,
        focus: hadFocus,
        onMove(right) {
          const counted = noteMove(lesson, number, right);
          justLearnt = counted && right && standingIn(lesson).right === GOAL;
          tally.replaceChildren(dots(lesson));
          return justLearnt ? "learnt" : counted || standingIn(lesson).learnt ? "right" : "again";
        },
        onward: () => onward(justLearnt),
      });
    });
  }

  const task = el(
    "p",
    { class: "lesson-line" },
    el("b", {}, t(`lesson.${lesson}.task`)),
    " ",
    tally,
  );
  const more = el(
    "div",
    { class: "lesson-more" },
    fold(screen, "idea", t("course.idea"), ...paragraphs(lesson)),
    gone,
  );
  screen.setSize("full");
  refill(
    screen.body,
    el(
      "div",
      { class: "study puzzle course-position" },
      el("div", { class: "puzzle-heading" }, task, notes),
      el("div", { class: "study-stage" }, el("div", { class: "study-felt" }, felt)),
      controls,
      more,
    ),
  );
  load(first);
}
