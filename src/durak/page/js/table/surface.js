/** A table's elements, and drawing its state on them: the board, the prompt and the buttons. */

import { createBoard } from "../board/board.js";
import { parseMove } from "../cards.js";
import { el, setAttribute } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { doneWord } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { groupsOf, usableCards } from "./input.js";
import { FLIGHT_MS, hold, motion } from "./pace.js";
import { prompt } from "./prompt.js";

/** @import { Turn } from "./input.js" */
/** @import { State } from "./types.js" */

/** @typedef {"take" | "cancel" | "together" | "done" | "skip"} ButtonName */

/** How long a shown trump stays up once it has been raised. */
const SHOWING_MS = 1100;

/** @type {ButtonName[]} */
const BUTTONS = ["take", "cancel", "together", "done", "skip"];

/**
 * Unlike `disabled`, this lets a button keep the focus, and say why when it is pressed.
 * @param {HTMLElement} button
 * @param {boolean} usable
 */
export const setUsable = (button, usable) =>
  setAttribute(button, "aria-disabled", !usable && "true");

/**
 * The rings to draw, by card or by "take" or "done".
 * @param {State} state
 * @param {Turn | null} turn
 * @returns {Record<string, string>}
 */
function highlightsOf({ highlights, selection: { hinted, picked, target }, early, guide }, turn) {
  const text = guide ? turn?.legal_moves[0] : hinted;
  const move = text ? parseMove(text) : null;
  const advised = move?.cards.length ? [...move.cards, !guide && move.attack] : [move?.kind];
  const raised = [...(picked ?? []), ...early.flatMap(({ card, onto }) => [card, onto]), target];
  /** @type {(names: unknown[], mark: string) => Record<string, string>} */
  const all = (names, mark) => Object.fromEntries(names.filter(Boolean).map((one) => [one, mark]));
  return { ...highlights, ...all(advised, "hint"), ...all(raised, "picked") };
}

/**
 * @param {HTMLElement} element
 * @param {boolean} main The page's own table, whose parts have ids.
 * @param {{onCard: (card: string, event: MouseEvent) => void, onButton: (name: ButtonName) => void}} taps
 */
export function createSurface(element, main, { onCard, onButton }) {
  const line = el("p", { class: "prompt", id: main && "prompt" });
  const felt = el("div", { class: "felt", id: main && "felt" }, line);
  const board = createBoard(felt, { main });
  const [take, cancel, together, done, skip] = BUTTONS.map((name) => {
    const attributes = { class: `button ${name}`, id: main && name, type: "button" };
    return el("button", { ...attributes, onclick: () => onButton(name) });
  });
  const buttons = { take, cancel, together, done, skip };
  const moves = el("div", { class: "actions", id: main && "moves" }, ...Object.values(buttons));
  element.append(felt, moves);
  let landsAt = 0;
  /** @type {string | undefined} */
  let heldUp;

  /**
   * @param {State} state
   * @param {Turn | null} turn
   * @param {Record<string, string>} highlights
   */
  function drawButtons({ phase, session, scene, selection: { picked } }, turn, highlights) {
    const legal = turn?.legal_moves ?? [];
    for (const name of /** @type {const} */ (["take", "done"])) {
      const usable = legal.includes(name);
      const obvious =
        usable && phase === "your-move" && !picked && (name === "done" || legal.length === 1);
      setUsable(buttons[name], usable);
      buttons[name].classList.toggle("primary", obvious);
      setAttribute(buttons[name], "data-mark", highlights[name]);
    }
    const decided = Boolean(session?.reply.view.outcome);
    const watching = phase === "busy" && decided && scene.out.includes(scene.seat);
    moves.hidden = phase === "over";
    take.hidden = picked !== null || watching;
    take.textContent = t("action.take");
    cancel.hidden = picked === null;
    cancel.textContent = t("action.cancel");
    done.hidden = watching;
    done.textContent = t(`action.${doneWord(scene, scene.defender === scene.seat)}`);
    skip.hidden = !watching;
    if (watching) skip.textContent = t("seats.skip");
    together.hidden = !turn || groupsOf(turn).length === 0;
    together.title = t("action.togetherTitle");
    const count = picked?.length;
    together.textContent = count
      ? t("action.lay", { count })
      : t(picked ? "action.layNone" : "action.together");
    together.classList.toggle("primary", Boolean(count));
    setUsable(together, count !== 0);
  }

  return {
    felt,
    board,
    buttons,
    untilLanded: () => Math.max(0, landsAt - performance.now()),

    /**
     * @param {State} state
     * @param {Turn | null} turn
     * @param {import("../board/faces.js").Company} company
     */
    draw(state, turn, company) {
      const highlights = highlightsOf(state, turn);
      felt.dataset.phase = state.phase;
      const enabled = turn ? usableCards(turn, state.selection) : new Set();
      const flying = board.draw(state.scene, {
        onCard,
        highlights,
        ...company,
        enabled,
        choosing: state.phase === "your-move" || enabled.size > 0,
        order: setting("sort"),
        duration: motion(FLIGHT_MS),
      });
      const shown = state.scene.shown?.card;
      const showing = shown && shown !== heldUp ? motion(FLIGHT_MS) + hold(SHOWING_MS) : 0;
      heldUp = shown;
      landsAt = Math.max(landsAt, performance.now() + Math.max(flying, showing));
      line.replaceChildren(prompt(state, turn, company.names));
      line.classList.toggle("refusing", line.querySelector(".refusal") !== null);
      drawButtons(state, turn, highlights);
    },

    destroy() {
      board.destroy();
      felt.remove();
      moves.remove();
    },
  };
}

/** @typedef {ReturnType<typeof createSurface>} Surface */
