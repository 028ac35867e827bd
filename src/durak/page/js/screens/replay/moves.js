// A replay's moves as a list, a bout to a row.

import { el, setChildren } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { playedLabel } from "./captions.js";

/** @import { Source } from "../../coaching/source.js" */
/** @import { Frame } from "../../connection/types.js" */

/** More than any real game has. A record may have thousands, which are listed a page at a time. */
const BOUTS_A_PAGE = 100;

/** The plies worth stopping at: all but passes, of which a large table has several to a move.
 * @param {Frame[]} frames */
export const stopsOf = (frames) =>
  frames.flatMap(({ move, table }, ply) =>
    move === "done" && table.length && ply < frames.length - 1 ? [] : ply,
  );

/** One button a bout, which keeps the list short for a keyboard; a pointer may pick a move in it.
 * @param {Source} source @param {number[]} stops @param {(stop: number) => void} onPick */
export function moveList({ replay: { frames }, players }, stops, onPick) {
  /** Each bout's moves, as places in `stops`. @type {number[][]} */
  const bouts = [];
  const boutAt = stops.map((ply, stop) => {
    if (ply > 0 && !frames[ply - 1].table.length) bouts.push([]);
    bouts.at(-1)?.push(stop);
    return Math.max(0, bouts.length - 1);
  });
  const element = el("ol", { class: "bouts", "aria-label": t("replay.moves") });
  let page = -1;

  /** @param {number} stop */
  function moveChip(stop) {
    const ply = stops[stop];
    const { move, mover } = frames[ply];
    // With two seats the move shows whose it is. The end of a bout is nobody's.
    const named = players.length > 2 && move !== "done";
    const who = named && el("span", { class: "muted" }, el("bdi", {}, players[mover ?? 0]), ": ");
    const label = playedLabel(frames, ply);
    return el("span", { class: "ply", "data-ply": ply }, who, label, " ");
  }

  /** @param {number} bout */
  function boutRow(bout) {
    const chips = bouts[bout].map(moveChip);
    /** @param {Event} event */
    const onclick = ({ target }) => {
      const picked = chips.findIndex((chip) => target instanceof Node && chip.contains(target));
      onPick(bouts[bout][Math.max(0, picked)]);
    };
    const number = el("span", { class: "muted" }, `${bout + 1}. `);
    return el("li", {}, el("button", { onclick }, number, el("span", {}, ...chips)));
  }

  /** @param {"earlier" | "later"} name @param {number} bout */
  function pageRow(name, bout) {
    const onclick = () => {
      onPick(bouts[bout][0]);
      element.querySelector("[aria-current]")?.closest("button")?.focus({ preventScroll: true });
    };
    return bouts[bout] && el("li", {}, el("button", { onclick }, t(`replay.${name}`)));
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = wanted;
    const first = page * BOUTS_A_PAGE;
    const rows = bouts.slice(first, first + BOUTS_A_PAGE).map((_, index) => boutRow(first + index));
    setChildren(
      element,
      pageRow("earlier", first - 1),
      ...rows,
      pageRow("later", first + BOUTS_A_PAGE),
    );
  }

  return {
    element,
    /** @param {number} stop */
    highlight(stop) {
      const wanted = Math.floor(boutAt[stop] / BOUTS_A_PAGE);
      if (wanted !== page) turnTo(wanted);
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const chip = element.querySelector(/** @type {"span"} */ (`[data-ply="${stops[stop]}"]`));
      chip?.setAttribute("aria-current", "step");
      // Only the list scrolls: scrollIntoView would also push the board off a phone's screen.
      element.scrollTop = (chip?.offsetTop ?? 0) - element.clientHeight / 2;
    },
  };
}
