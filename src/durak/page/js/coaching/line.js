// A line of play, stepped through by hand, so that no setting of speed can hurry it out of sight.

import { highlightsOf } from "../board/position.js";
import { el, setAttribute, setChildren } from "../dom.js";
import { rich, t } from "../i18n/i18n.js";
import { moveLabel } from "../i18n/words.js";
import { outcomeOf } from "../store/games.js";
import { stepper } from "../ui/stepper.js";

/** @import { Frame } from "../connection/types.js" */

/**
 * @typedef {object} Line
 * @property {Frame[]} frames The position that it starts from, then one for each move.
 * @property {string[]} names By seat.
 * @property {number} seat Whose line it is.
 * @property {boolean} [own] Whether that seat is the reader's. It is unless this says not.
 * @property {string} [mark] How its first move is ringed.
 */

/** How the line ends for its seat, if it ends the game. @param {Line} line */
function ending({ frames, names, seat, own = true }) {
  const outcome = frames[frames.length - 1].events.find((event) => event.type === "end");
  if (!outcome) return null;
  const key = `line.${outcomeOf({ seat, outcome })}.${own ? "you" : "other"}`;
  return el("strong", {}, rich(key, { name: el("bdi", {}, names[seat]) }));
}

/**
 * Nothing is drawn until `go` is called. Step 1 shows the line's first move.
 * @param {Line} line
 * @param {(frame: Frame, highlights: Record<string, string>, step: number) => void} draw
 */
export function lineView(line, draw) {
  const { frames, names, seat, mark = "hint" } = line;
  const last = frames.length - 1;
  /** @param {number} step */
  const label = (step) => moveLabel(frames[step].move ?? "", frames[step - 1]);
  /** @param {number} step */
  const said = (step) =>
    rich("study.move", {
      name: el("bdi", {}, names[frames[step].mover ?? seat]),
      move: label(step),
    });

  // The slider and its buttons are the keyboard's way through, so these are only a shortcut.
  const moves = frames.slice(1).map(({ mover, table }, index) => {
    const kinds = [mover === seat ? "own" : "theirs", table.length ? "" : "ends-bout"];
    const onclick = () => steps.go(index + 1);
    return el("span", { class: kinds.join(" "), onclick }, label(index + 1));
  });
  const strip = el("div", { class: "line-moves", "aria-hidden": "true", tabindex: -1 }, ...moves);
  const caption = el("p", { class: "line-caption", role: "status" });

  const steps = stepper(last, (step) => {
    const { move } = frames[step];
    draw(frames[step], step && move ? highlightsOf(move, step === 1 ? mark : "hint") : {}, step);
    setChildren(
      caption,
      el("span", { class: "muted" }, t("line.count", { step, last }), " "),
      // One line at most, or the buttons would move under the finger that is stepping.
      (step === last && ending(line)) || el("span", {}, step ? said(step) : t("line.start")),
    );
    for (const [index, one] of moves.entries()) {
      setAttribute(one, "data-current", index + 1 === step);
    }
    const current = moves[Math.max(0, step - 1)];
    strip.scrollLeft = current.offsetLeft + (current.offsetWidth - strip.clientWidth) / 2;
  });

  const element = el("div", { class: "line" }, caption, steps.element, strip);
  element.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || !(event.target instanceof HTMLButtonElement))
      return;
    event.stopPropagation();
    steps.move(by);
  });

  return {
    ...steps,
    element,
    /** Puts the keyboard on Next. */
    focus: () =>
      /** @type {HTMLElement} */ (steps.element.querySelector(".next")).focus({
        preventScroll: true,
      }),
  };
}
