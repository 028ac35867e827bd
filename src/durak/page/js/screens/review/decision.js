// One decision of a game: what was played, what was better and why, a second try, and the lines.

import { highlightsOf } from "../../board/position.js";
import { isDraw, MARKS, moveLine } from "../../coaching/judgement.js";
import { namedIn, reasonWords } from "../../coaching/reasons.js";
import { retryConnection } from "../../connection/tables.js";
import { button, el, refill, setAttribute, setChildren } from "../../dom.js";
import { playFrom } from "../../home/practice.js";
import { t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { createTable } from "../../table/table.js";
import { toast } from "../../ui/dialog.js";
import { attempt, problemText } from "../../ui/failure.js";
import { onFolding } from "../../ui/fields.js";
import { chances } from "../../ui/figures.js";
import { analyseButton } from "../analysis/opening.js";
import { lineSource } from "./lines.js";
import { isDeducible, memory } from "./memory.js";
import { isSound, standing } from "./standing.js";

/** @import { Decision } from "../../store/reviews.js" */
/** @import { Child } from "../../dom.js" */

/**
 * Sets an error as a puzzle: nothing gives its answer away until it is found or asked for.
 * @typedef {object} Quiz
 * @property {() => HTMLElement} nextButton
 */

/** @param {Child[]} buttons */
const row = (...buttons) => el("div", { class: "row" }, ...buttons);

/** @param {string} key */
const note = (key) => el("p", { class: "muted small" }, t(key));

/**
 * @param {import("../../ui/router.js").Screen} screen
 * @param {import("../../coaching/source.js").Source} source
 * @param {import("../../board/position.js").PositionView} position
 * @param {object} options
 * @param {(ply: number, solved: boolean) => void} options.onTry Told of a try at an error whose
 *   answer is still kept back. Asking for the answer is a try that failed.
 * @param {Quiz} [options.quiz]
 * @param {boolean} [options.outdated] An outdated review's figures would not match those of the
 *   ranked moves and the lines, so it has neither.
 */
export function decisionView(screen, source, position, { onTry, quiz, outdated = false }) {
  const { seat, replay, players } = source;
  const { record, frames, trump, rules } = replay;
  const element = el("div", { class: "decision-body", "aria-live": "polite", tabindex: -1 });
  const more = el("div", { class: "decision-more" });
  /** The plies whose answers have been shown. @type {Set<number>} */
  const answered = new Set(screen.place.answered);
  /** @type {boolean} */
  let listing = screen.place.listing ?? false;
  /** Each ends when its part is drawn again. */
  const showing = { panel: new AbortController(), more: new AbortController() };
  /** @type {{move: (by: number) => void} | null} */
  let line = null;
  /** The sound try that the panel shows, from which play would go on. @type {string | undefined} */
  let soundTry;
  screen.signal.addEventListener("abort", () => {
    for (const part of Object.values(showing)) part.abort();
  });

  /** @param {keyof typeof showing} part */
  function renew(part) {
    showing[part].abort();
    showing[part] = new AbortController();
    return showing[part].signal;
  }

  /** @param {{move: string, step: number}} [place] Of the line that the panel is to show. */
  function renewPanel(place) {
    line = null;
    soundTry = undefined;
    screen.keepPlace({ line: place });
    // A line speaks for itself, a step at a time.
    element.setAttribute("aria-live", place ? "off" : "polite");
    for (const ranked of more.querySelectorAll("[data-move]")) {
      const current = ranked.getAttribute("data-move") === place?.move;
      setAttribute(ranked, "aria-current", current && "true");
    }
    return renew("panel");
  }

  /** @type {Parameters<typeof lineSource>[1]} */
  const draw = (frame, look) =>
    position.show(frame, trump, { seat, rules, names: players, faces: source.faces, ...look });
  const lines = lineSource(source, draw);
  /** A puzzle shows the hand that could have been worked out. @param {number} ply */
  const isOpen = (ply) => quiz !== undefined && isDeducible(frames[ply], seat);

  /** An error keeps its answer back until asked, so that it can be tried again first.
   * @param {Decision} decision */
  const isSecret = ({ grade, ply }) => grade !== null && !answered.has(ply);

  /** @param {Decision} decision */
  function reveal(decision) {
    if (isSecret(decision)) onTry(decision.ply, false);
    screen.keepPlace({ answered: [...answered.add(decision.ply)] });
  }

  /** @param {Decision} decision */
  function answerButton(decision) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      // The second half of a double tap on whatever lay here before must not cost a puzzle.
      if (quiz && event.detail > 1) return;
      reveal(decision);
      show(decision);
      bringIntoSight();
    };
    return el("button", { class: "button", type: "button", onclick }, t("review.answer"));
  }

  /** The board and the panel, or on a screen too short for both, as much as fits. */
  function bringIntoSight() {
    for (const part of [element, position.element]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} key @param {number} ply @param {string} move
   * @param {Parameters<typeof moveLine>[1]} figures */
  const labelled = (key, ply, move, figures) =>
    moveLine([el("span", { class: "muted" }, t(key)), " ", moveLabel(move, frames[ply])], figures);

  /** @param {Pick<Decision, "ply" | "best" | "reason">} decision */
  const why = ({ ply, best, reason }) =>
    reason && el("p", { class: "reason" }, reasonWords(reason, { before: frames[ply], best }));

  /** @param {Decision} decision */
  function show(decision) {
    showPanel(decision);
    showMore(decision);
  }

  /** @param {Decision} decision */
  function showPanel(decision) {
    renewPanel();
    const { ply, move, best, best_score, judgement, grade, proven } = decision;
    const secret = isSecret(decision);
    const rival = !secret && best !== move;
    const played = highlightsOf(move, rival && !grade ? "hint" : MARKS[judgement]);
    const reason = rival && judgement !== "good" && why(decision);
    draw(frames[ply], {
      highlights: { ...namedIn(reason), ...played, ...(rival && highlightsOf(best, "good")) },
      open: isOpen(ply),
    });
    const rivalKey = `review.rival.${grade ? "better" : judgement}`;
    const secretKey = isDraw(best_score, proven) ? "review.secretDraw" : "review.secret";
    const playOut = () => showLine(decision, { move, step: 1 });
    refill(
      element,
      frames[ply].taking && note("study.taking"),
      labelled("review.played", ply, move, decision),
      rival && labelled(rivalKey, ply, best, { score: best_score, proven }),
      secret && el("p", {}, t(secretKey, { chances: chances(best_score, proven) })),
      reason,
      judgement === "unsure" && note("review.unsure"),
      proven && note("review.proven"),
      row(
        quiz?.nextButton() ??
          button(t("review.retry"), () => retry(decision), secret ? "primary" : ""),
        secret ? answerButton(decision) : !outdated && button(t("review.playOut"), playOut),
      ),
    );
  }

  /** What lies under the panel: the ranked moves, and the ways to leave from this position.
   * @param {Decision} decision */
  function showMore(decision) {
    const signal = renew("more");
    const { ply } = decision;
    if (quiz && isSecret(decision)) return setChildren(more);
    const list = el("div", {});
    const fold = el(
      "details",
      { class: "fold", open: listing && !isSecret(decision) },
      el("summary", {}, t("review.allMoves")),
      list,
    );
    /** @param {string} picked */
    const pick = (picked) => showLine(decision, { move: picked, step: 1 });
    const rank = () => list.append(lines.ranked(decision, signal, pick));
    if (fold.open && !outdated) rank();
    onFolding(fold, () => {
      listing = fold.open;
      screen.keepPlace({ listing });
      if (!fold.open || list.hasChildNodes()) return;
      rank();
      if (!isSecret(decision)) return;
      reveal(decision);
      showPanel(decision);
    });
    const playOn = button(t("review.playOn"), () =>
      playFrom(screen, source, { ply, seat, move: soundTry }),
    );
    const analyse = analyseButton(() => {
      // The analysis board names the best move.
      reveal(decision);
      return { replay, ply, seat };
    });
    refill(more, !outdated && fold, row(playOn, analyse));
  }

  /** @param {Decision} decision @param {{move: string, step: number}} at */
  function showLine(decision, at) {
    const signal = renewPanel(at);
    const parts = lines.stepped(decision, at, signal, {
      pick: (move) => showLine(decision, { move, step: 1 }),
      leave() {
        showPanel(decision);
        bringIntoSight();
      },
      stepped: (step) => screen.keepPlace({ line: { ...at, step } }),
      ready(view) {
        line = view;
        view.focus();
        bringIntoSight();
      },
    });
    setChildren(element, ...parts);
    element.focus({ preventScroll: true });
    bringIntoSight();
  }

  /** @param {Decision} decision */
  function retry(decision) {
    const signal = renewPanel();
    const { ply } = decision;
    const connection = retryConnection({ record, ply, seat }, (tried) => showTry(decision, tried));
    const answer = row(answerButton(decision));
    draw(frames[ply], { highlights: {}, open: isOpen(ply) });
    refill(element, el("p", { class: "muted" }, t("page.loading")), answer);
    showMore(decision);
    attempt(element, signal, async () => {
      const reply = await connection.open(signal);
      const asking = t(quiz ? "practice.task" : "retry.task");
      const task = el("p", {}, asking);
      refill(element, task, !isOpen(ply) && memory(reply.view, players), answer);
      /** @type {import("../../table/types.js").Owner<typeof reply>} */
      const owner = {
        failed: (error) => toast(problemText(error)),
        keep: ({ pending }) => task.replaceChildren(pending ? t("review.judging") : asking),
      };
      const options = { names: () => players, faces: () => source.faces };
      const table = createTable(position.lend(signal), connection, owner, options);
      signal.addEventListener("abort", table.destroy);
      await table.begin({ ...reply, events: [], ...(isOpen(ply) && { hands: frames[ply].hands }) });
      table.focus();
    });
  }

  /** @param {Decision} decision @param {Decision} tried */
  function showTry(decision, tried) {
    renewPanel();
    const { ply, move } = tried;
    const stands = standing(decision, tried);
    // A later engine may approve of the move played, and its puzzle must still have a solution.
    const found = quiz ? isSound(tried) : stands === "found";
    if (stands !== "unsure" && isSecret(decision)) onTry(ply, found);
    if (isSound(tried)) soundTry = move;
    if (found) reveal(decision);
    element.focus({ preventScroll: true });
    const reason = found && decision.grade && move === decision.best && why(decision);
    draw(frames[ply], {
      highlights: { ...namedIn(reason), ...highlightsOf(move, MARKS[tried.judgement]) },
      open: isOpen(ply),
    });
    const playOut = () => showLine(decision, { move, step: 1 });
    refill(
      element,
      labelled("review.tried", ply, move, tried),
      stands !== "same" && labelled("review.played", ply, decision.move, decision),
      el("p", { class: found && "found" }, t(`retry.${stands}`)),
      reason,
      row(
        found ? quiz?.nextButton() : button(t("review.retry"), () => retry(decision), "primary"),
        !isSecret(decision) && !outdated && button(t("review.playOut"), playOut),
        !(found && (quiz || move === decision.best)) && answerButton(decision),
      ),
    );
    showMore(decision);
    bringIntoSight();
  }

  return {
    element,
    more,
    show,
    retry,
    isSecret,
    bringIntoSight,
    /** Shows a decision as it was left before a reload or a visit to another screen.
     * @param {Decision} decision */
    resume(decision) {
      const { line: at } = screen.place;
      show(decision);
      if (at) showLine(decision, at);
    },
    /** Steps along the line, if one is showing. @param {number} by */
    step(by) {
      line?.move(by);
      return line !== null;
    },
  };
}
