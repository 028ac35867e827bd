/** What the prompt says while it is somebody else's move. */

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { eventLabel } from "../i18n/words.js";
import { earlyWords, unplayedWords } from "../table/prompt.js";
import { namesOf } from "./people.js";

/** @import { State } from "../table/types.js" */

/** How things stand with the player's own answer, if it holds no card. @param {State} state */
function answerWords({ session, passing }) {
  const asking = session?.reply.asking;
  if (!asking) return null;
  if (asking.round !== null && !asking.playable.length) return t("room.passing");
  if (passing) return t("room.passed");
  return asking.playable.length ? t("room.mayAdd") : null;
}

/**
 * @param {import("../connection/types.js").RoomState} room
 * @param {State} state
 * @param {{withLead?: boolean}} [options]
 */
export function waitingWords(room, state, { withLead = true } = {}) {
  const { session, scene } = state;
  const seat = scene.to_move;
  if (!session || seat === null) return "";
  const names = namesOf(room);
  const player = room.players[seat];
  const lost = player && !player.connected && !player.level;
  const { events, view } = session.reply;
  const lead = withLead && !view.history.length && events.find((event) => event.type === "lead");
  const own = earlyWords(state) ?? answerWords(state);
  if (seat === room.seat) return own ?? "";
  // There is room for one line above, and a card that has come back needs it more.
  const above =
    !(withLead && unplayedWords(state)) && (own ?? (lead && eventLabel(lead, scene, names)));
  const words = t(lost ? "room.waitingForLost" : "room.thinking", { name: names[seat] });
  return el("span", {}, above && el("small", {}, above, " "), words);
}
