/** What the prompt says while it is somebody else's move. */

import { el } from "../dom.js";
import { rich, t } from "../i18n/i18n.js";
import { cardLabels, eventLabel } from "../i18n/words.js";
import { namesOf } from "./people.js";

/**
 * @param {import("../connection/types.js").RoomState} room
 * @param {import("../table/types.js").State} state
 * @param {{withLead?: boolean}} [options]
 */
export function waitingWords(room, { session, scene, early }, { withLead = true } = {}) {
  const seat = scene.to_move;
  if (!session || seat === null) return "";
  const names = namesOf(room);
  const player = room.players[seat];
  const lost = player && !player.connected && !player.level;
  const { events, view } = session.reply;
  const lead = withLead && !view.history.length && events.find((event) => event.type === "lead");
  const cards = early.map(({ card }) => card);
  const above = cards.length
    ? rich("room.early", { cards: cardLabels(cards, scene.trump) })
    : lead && eventLabel(lead, scene, names);
  const words = t(lost ? "room.waitingForLost" : "room.thinking", { name: names[seat] });
  return el("span", {}, above && el("small", {}, above, " "), words);
}
