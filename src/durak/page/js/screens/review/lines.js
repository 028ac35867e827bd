// What follows each move of a decision: all the moves ranked, and any one's line on the board.

import { MARKS } from "../../coaching/judgement.js";
import { lineView } from "../../coaching/line.js";
import { ranking } from "../../coaching/ranking.js";
import { lineFrames, rankedMoves } from "../../connection/reviews.js";
import { button, el, refill } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { attempt } from "../../ui/failure.js";

/** @import { Frame, RankedMove } from "../../connection/types.js" */
/** @import { Decision } from "../../store/reviews.js" */

/**
 * @typedef {object} LineListeners
 * @property {(move: string) => void} pick Another move's line is wanted.
 * @property {() => void} leave
 * @property {(line: ReturnType<typeof lineView>) => void} ready
 * @property {(step: number) => void} stepped
 */

/** A guessed line ends with its bout. What would be drawn is no part of it, so the table stays.
 * @param {Frame[]} frames @returns {Frame[]} */
function withoutRefill(frames) {
  const [before, { move, mover, table }] = frames.slice(-2);
  return table.length ? frames : frames.with(-1, { ...before, move, mover, events: [] });
}

/** A place that `fill` fills once the server has answered.
 * @param {AbortSignal} signal @param {(place: HTMLElement) => Promise<void>} fill */
function later(signal, fill) {
  const place = el("div", { class: "later" }, el("p", { class: "muted" }, t("page.loading")));
  attempt(place, signal, () => fill(place));
  return place;
}

/**
 * @param {import("../../coaching/source.js").Source} source
 * @param {(frame: Frame, look: {highlights: Record<string, string>, open: boolean}) => void} draw
 */
export function lineSource({ seat, replay, players, result }, draw) {
  const { record } = replay;
  /** @type {Map<number, RankedMove[]>} */
  const known = new Map();

  /** @param {number} ply @param {AbortSignal} signal */
  async function movesAt(ply, signal) {
    const moves = known.get(ply) ?? (await rankedMoves({ record, ply }, signal));
    known.set(ply, moves);
    return moves;
  }

  return {
    /** @param {Decision} decision @param {AbortSignal} signal @param {(move: string) => void} onPick */
    ranked: ({ ply, move: played, score }, signal, onPick) =>
      later(signal, async (place) => {
        const moves = await movesAt(ply, signal);
        const agrees = moves.some(
          (one) => one.move === played && Math.abs(one.score - score) < 0.001,
        );
        const list = ranking(moves, {
          before: replay.frames[ply],
          played,
          onPick: ({ move }) => onPick(move),
        });
        const notes = [t("review.pickMove"), !agrees && t("review.engineChanged")];
        refill(place, list, el("p", { class: "muted small" }, notes.filter(Boolean).join(" ")));
      }),

    /**
     * One move's line, under buttons for the others that it is compared with.
     * @param {Decision} decision
     * @param {{move: string, step: number}} at
     * @param {AbortSignal} signal
     * @param {LineListeners} on
     */
    stepped({ ply, move: played, best }, { move, step }, signal, on) {
      const tabs = [...new Set([played, best, move])].map((one) => {
        const role = one === played ? "played" : one === best ? "best" : null;
        const name = role && el("small", {}, t(`review.line.${role}`), " ");
        const label = el("span", {}, name, moveLabel(one, replay.frames[ply]));
        const tab = button(label, () => on.pick(one));
        tab.setAttribute("aria-pressed", String(one === move));
        return tab;
      });
      const body = later(signal, async (place) => {
        const entry = (await movesAt(ply, signal)).find((one) => one.move === move);
        const { line = [], proven = false, judgement = "unsure" } = entry ?? {};
        const whole = await lineFrames({ record, ply }, line.length ? line : [move], signal);
        const frames = proven ? whole : withoutRefill(whole);
        const view = lineView(
          { frames, names: players, seat, own: result !== null, mark: MARKS[judgement] },
          (frame, highlights, now) => {
            draw(frame, { highlights, open: proven });
            on.stepped(now);
          },
        );
        const several = whole[0].hands.length - whole[0].out.length > 2;
        const note = t(`review.line.${proven ? (several ? "oneWay" : "proven") : "guessed"}`);
        refill(place, view.element, el("p", { class: "muted small" }, note));
        view.go(step);
        on.ready(view);
      });
      const back = t("review.line.leave");
      const attributes = { class: "button icon quiet leave", "aria-label": back, title: back };
      const leave = el("button", { ...attributes, onclick: on.leave });
      return [el("div", { class: "line-tabs" }, leave, ...tabs), body];
    },
  };
}
