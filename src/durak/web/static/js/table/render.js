/** Drawing the state: the board, the prompt and the buttons beneath it. */

import { createBoard } from "../board/board.js";
import { byId, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { setting } from "../settings.js";
import { flight } from "./pace.js";
import { prompt } from "./prompt.js";
import { groups, usableCards } from "./reach.js";
import { offered, state } from "./state.js";

export const board = createBoard(byId("felt"), { main: true });

let landsAt = 0;

/** Milliseconds until the cards in the air are down. */
export const untilLanded = () => Math.max(0, landsAt - performance.now());

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} button
 * @param {boolean} usable
 */
export const setUsable = (button, usable) =>
  setAttribute(button, "aria-disabled", !usable && "true");

function drawButtons() {
  const { picked, marks } = state;
  const moves = offered();
  for (const name of ["take", "done"]) {
    const usable = moves.some((move) => move.kind === name);
    setUsable(byId(name), usable);
    byId(name).classList.toggle("primary", usable && (name === "done" || moves.length === 1));
    setAttribute(byId(name), "data-mark", marks[name]);
  }
  const together = byId("together");
  const count = picked?.length ?? 0;
  const idle = picked ? "action.cancel" : "action.together";
  together.hidden = groups().length === 0;
  together.textContent = count ? t("action.lay", { count }) : t(idle);
  together.classList.toggle("primary", count > 0);
}

/** @param {(card: string, event: MouseEvent) => void} onCard */
export function drawTable(onCard) {
  const { scene, phase, picked, target, queue, marks } = state;
  const raised = [...(picked ?? []), ...queue.map(({ card }) => card), ...(target ? [target] : [])];
  document.body.dataset.phase = phase;
  const flying = board.draw(scene, {
    onCard,
    marks: { ...marks, ...Object.fromEntries(raised.map((card) => [card, "picked"])) },
    enabled: usableCards(),
    choosing: phase === "your-move",
    order: setting("sort"),
    duration: flight(),
  });
  landsAt = Math.max(landsAt, performance.now() + flying);
  byId("prompt").replaceChildren(prompt());
  drawButtons();
}
