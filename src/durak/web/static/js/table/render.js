/** Drawing the state: the board, the prompt and the buttons beneath it. */

import { createBoard } from "../board/board.js";
import { rich, t } from "../i18n/i18n.js";
import { cardLabel, eventLabel } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { byId, el, setAttribute } from "../ui/dom.js";
import { flight } from "./pace.js";
import { groups, offered, openAttacks, state, usableCards } from "./state.js";

/** @import { Session } from "./saved.js" */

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

/**
 * @param {Session} session
 * @returns {string | Node}
 */
function instruction({ reply: { view }, pause }) {
  if (pause) return t("prompt.beaten");
  if (state.picked) return t("prompt.pick");
  const kinds = new Set(offered().map((move) => move.kind));
  if (view.attacker === view.seat) {
    if (!view.table.length) return t("prompt.lead");
    return t(`prompt.${view.taking ? "taking" : "covered"}${kinds.has("attack") ? "Add" : ""}`);
  }
  const open = state.target ? [state.target] : openAttacks();
  const attack = cardLabel(open[0], view.trump);
  if (kinds.has("transfer")) return t(`prompt.${kinds.has("defend") ? "beatOr" : "only"}Transfer`);
  if (!view.legal_moves.some((move) => move !== "take")) return t("prompt.mustTake");
  return open.length > 1 ? t("prompt.beatSeveral") : rich("prompt.beat", { attack });
}

/**
 * The one line that says what to do now.
 * @param {{withLead?: boolean}} [options]
 * @returns {HTMLElement}
 */
export function prompt({ withLead = true } = {}) {
  const { message, session, phase, scene } = state;
  // A copy, because an element can be in only one place and this is called for speech too.
  if (message) return el("span", {}, message instanceof Node ? message.cloneNode(true) : message);
  if (!session || phase !== "your-move") return el("span");
  // Who leads, and why, stays up until the player has made a move.
  const lead = session.reply.events.find((event) => event.type === "lead");
  const wanted = withLead && !state.guide && !state.picked;
  const why = lead && wanted && eventLabel(lead, scene.seat, scene.trump);
  return el("span", {}, why && el("small", {}, why, " "), instruction(session));
}

function drawButtons() {
  const { picked, marks, session } = state;
  const moves = offered();
  for (const name of ["take", "done"]) {
    const usable = moves.some((move) => move.kind === name);
    setUsable(byId(name), usable);
    byId(name).classList.toggle("primary", usable && (name === "done" || moves.length === 1));
    setAttribute(byId(name), "data-mark", marks[name]);
  }
  // Russian has one word for a bout that was beaten and another for one that is taken.
  const taking = moves.length > 0 && !session?.pause && session?.reply.view.taking;
  byId("done").textContent = t(taking ? "action.doneTaking" : "action.done");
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
