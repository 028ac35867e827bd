// One decision of a review: what was played, what was better, and a second try.

import { marksOf } from "../../board/position.js";
import { retryConnection } from "../../connection/tables.js";
import { playFrom } from "../../home/practice.js";
import { t } from "../../i18n/i18n.js";
import { moveLabel, wording } from "../../i18n/words.js";
import { createTable } from "../../table/table.js";
import { toast } from "../../ui/dialog.js";
import { button, el, refill } from "../../ui/dom.js";
import { attempt, problemText } from "../../ui/failure.js";
import { percent } from "../../ui/figures.js";

/** @typedef {import("../../store/reviews.js").Decision} Decision */

/** @param {string} label @param {Node} move @param {number} score @param {string | null} grade */
function moveLine(label, move, score, grade) {
  return el(
    "p",
    { class: "move-line" },
    el("span", {}, el("span", { class: "muted" }, label, " "), move, " "),
    grade && el("span", { class: `grade ${grade}` }, t(`grade.${grade}`), " "),
    el("strong", {}, percent(score)),
  );
}

/** @param {Pick<Decision, "grade" | "move" | "best">} decision */
function gradeOf({ grade, move, best }) {
  return grade ?? (move === best ? "best" : "good");
}

/**
 * @param {import("../../ui/router.js").Screen} screen
 * @param {import("../../connection/source.js").Source} source
 * @param {import("../../board/position.js").PositionView} position
 */
export function decisionView(screen, source, position) {
  const { seat, replay, players } = source;
  const { record } = replay;
  const element = el("div", { class: "decision-body", "aria-live": "polite" });
  /** @type {Set<number>} */
  const answered = new Set();
  let retrying = new AbortController();
  screen.signal.addEventListener("abort", () => retrying.abort());

  /** @param {number} ply @param {import("../../board/board.js").Look} showing */
  const draw = (ply, showing) =>
    position.show(replay.frames[ply], replay.trump, {
      seat,
      rules: replay.rules,
      names: players,
      ...showing,
    });
  /** @param {number} ply @param {string} move */
  const label = (ply, move) => moveLabel(move, replay.frames[ply]);
  /** @param {number} ply @param {string} [move] */
  const playOn = (ply, move) =>
    button(t("review.playOn"), () => playFrom(screen, source, { ply, seat, move }));

  /** @param {Decision} decision */
  function answerButton(decision) {
    return button(t("review.answer"), () => {
      answered.add(decision.ply);
      show(decision);
    });
  }

  /** An error keeps its answer back until asked, so that it can be tried again first.
   * @param {Decision} decision */
  function show(decision) {
    retrying.abort();
    const { ply, move, best, grade, reason } = decision;
    const secret = grade !== null && !answered.has(ply);
    const better = !secret && best !== move;
    const played = marksOf(move, best === move ? "good" : grade ? "bad" : "hint");
    draw(ply, { marks: { ...played, ...(better && marksOf(best, "good")) } });
    refill(
      element,
      replay.frames[ply].taking && el("p", { class: "muted" }, t("study.taking")),
      moveLine(t("review.played"), label(ply, move), decision.score, gradeOf(decision)),
      better &&
        moveLine(
          t(grade ? "review.better" : "review.first"),
          label(ply, best),
          decision.best_score,
          null,
        ),
      secret && el("p", {}, t("review.secret", { chances: percent(decision.best_score) })),
      better && grade && reason && el("p", {}, wording(`better.${reason.code}`, reason.params, "")),
      decision.proven && el("p", { class: "muted" }, t("review.proven")),
      el(
        "div",
        { class: "row" },
        button(t("review.retry"), () => retry(decision), secret ? "primary" : ""),
        secret ? answerButton(decision) : playOn(ply),
      ),
    );
  }

  /** @param {Decision} decision */
  function retry(decision) {
    retrying.abort();
    retrying = new AbortController();
    const { signal } = retrying;
    const { ply } = decision;
    const connection = retryConnection({ record, ply, seat }, (tried) => {
      retrying.abort();
      showTry(decision, tried);
    });
    const answer = el("div", { class: "row" }, answerButton(decision));
    refill(element, el("p", { class: "muted" }, t("page.loading")), answer);
    attempt(element, signal, async () => {
      const reply = await connection.open(signal);
      const task = el("p", {}, t("retry.task"));
      refill(element, task, answer);
      /** @type {import("../../table/types.js").Host<typeof reply>} */
      const host = {
        failed: (error) => toast(problemText(error)),
        keep: ({ pending }) => task.replaceChildren(t(pending ? "review.judging" : "retry.task")),
      };
      const options = { names: () => players };
      const table = createTable(position.lend(signal), connection, host, options);
      signal.addEventListener("abort", table.destroy);
      await table.begin({ ...reply, events: [] });
      table.focus();
    });
  }

  /** @param {Decision} decision @param {import("../../connection/types.js").Decision} tried */
  function showTry(decision, tried) {
    const { ply } = decision;
    const { move } = tried;
    const found = tried.grade === null;
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
    draw(ply, { marks: marksOf(move, found ? "good" : "bad") });
    const again = [button(t("review.retry"), () => retry(decision), "primary")];
    refill(
      element,
      moveLine(t("review.tried"), label(ply, move), tried.score, gradeOf(tried)),
      el("p", {}, t(found ? "review.found" : "review.notFound")),
      el(
        "div",
        { class: "row" },
        ...(found ? [] : again),
        playOn(ply, move),
        answerButton(decision),
      ),
    );
  }

  return { element, show };
}
