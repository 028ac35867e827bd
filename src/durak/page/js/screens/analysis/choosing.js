// Choosing what the board cannot know: a move from a hidden hand, and the cards that were drawn.

import { parseMove, sortHand } from "../../cards.js";
import { button, el, setAttribute, setChildren } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { cardLabels, moveLabel } from "../../i18n/words.js";
import { cardKeys } from "./keys.js";
import { seatName } from "./names.js";

/** @import { Situation } from "../../connection/types.js" */

/**
 * A card that can mean only one move plays it. Otherwise the moves that it can mean are offered.
 * @param {Situation} situation
 * @param {{play: (moves: string[]) => void, guess: () => void}} actions
 */
export function hiddenMove({ rules, trump, moves, to_move, taking, certain }, { play, guess }) {
  const possible = moves.map(parseMove);
  const title = t("analysis.hidden", { name: seatName(rules, to_move ?? 0) });
  const offered = el("div", { class: "row choices" });
  const cards = sortHand([...new Set(possible.flatMap((move) => move.cards))], trump);
  const keys = cards.length ? cardKeys(rules.pack, tap, cards) : null;
  /** @type {string[]} */
  let picked = [];

  /** @param {string[]} some */
  const using = (some) => possible.filter((move) => some.every((c) => move.cards.includes(c)));

  /** @param {string} card */
  function tap(card) {
    const joined = using([...picked, card]).length ? [...picked, card] : [card];
    picked = picked.includes(card) ? picked.filter((one) => one !== card) : joined;
    const [only, another] = using(picked);
    if (picked.includes(card) && !another) play([only.text]);
    draw();
  }

  function draw() {
    const exact = using(picked).filter((move) => move.cards.length === picked.length);
    const buttons = exact.map(({ text, kind }) => {
      const move = moveLabel(text, { taking, hands: certain });
      const label = kind === "attack" ? el("span", {}, rich("analysis.lay", { move })) : move;
      return button(label, () => play([text]), picked.length ? "primary" : "");
    });
    setChildren(offered, ...buttons, keys && !picked.length && button(t("analysis.guess"), guess));
    keys?.draw(title, (card) => ({ pressed: picked.includes(card), off: !cards.includes(card) }));
  }

  draw();
  return el(
    "section",
    { class: "choosing-move" },
    el("h3", {}, title),
    offered,
    keys?.element,
    keys && el("p", { class: "muted small" }, t("analysis.hiddenNote")),
  );
}

/**
 * @param {import("./line.js").Step} step
 * @param {(drawn: string[]) => void} redraw
 */
export function drawnCards({ drawn, could_draw, chosen, situation }, redraw) {
  const title = t("analysis.pickDrawn", { count: drawn.length });
  const keys = cardKeys(situation.rules.pack, tap, sortHand(could_draw, situation.trump));
  const picker = el(
    "div",
    { class: "picker stack", hidden: true },
    el("b", {}, title),
    keys.element,
  );
  const opener = button(t("analysis.change"), () => show(picker.hidden === true));
  /** @type {string[]} */
  let picked = [];

  /** @param {boolean} open */
  function show(open) {
    picked = [];
    picker.hidden = !open;
    setAttribute(opener, "aria-expanded", String(open));
    draw();
    if (open) picker.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} card */
  function tap(card) {
    picked = picked.includes(card) ? picked.filter((one) => one !== card) : [...picked, card];
    if (picked.length === drawn.length) redraw(picked.splice(0));
    draw();
  }

  const draw = () =>
    keys.draw(title, (card) => ({
      pressed: picked.includes(card),
      off: !could_draw.includes(card),
    }));

  show(false);
  const said = rich(chosen ? "event.draw.you" : "analysis.drawn", { cards: cardLabels(drawn) });
  return el("div", { class: "aside-note" }, el("p", {}, said), opener, picker);
}
