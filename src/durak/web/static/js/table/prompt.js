/** The one line that says what to do now. */

import { el } from "../dom.js";
import { rich, t } from "../i18n.js";
import { cardLabel, eventLabel } from "../words.js";
import { offered, openAttacks, state } from "./state.js";

/** @import { Session } from "./saved.js" */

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

/** @returns {HTMLElement} */
export function prompt() {
  const { message, session, phase, scene } = state;
  if (message || !session || phase !== "your-move") return el("span", {}, message);
  // Who leads, and why, stays up until the player has made a move.
  const lead = session.reply.events.find((event) => event.type === "lead");
  const why = lead && !state.guide && !state.picked && eventLabel(lead, scene.seat, scene.trump);
  return el("span", {}, why && el("small", {}, why, " "), instruction(session));
}
