/** The tables at which this device has a seat, each with a way back to it. */

import { askRoom, isClosed } from "../../connection/rooms.js";
import { t } from "../../i18n/i18n.js";
import { tableName } from "../../i18n/names.js";
import { collectGames } from "../../room/history.js";
import { allSeats, forgetSeat } from "../../store/rooms.js";
import { roomLink } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { dateText } from "../../ui/figures.js";

/** @import { RoomState } from "../../connection/types.js" */

const LISTED = 3;
/** A seat that was asked for and never given is forgotten after this long. */
const UNANSWERED_MS = 24 * 60 * 60 * 1000;

/** @param {RoomState} room */
function about({ players, seat: own, rules }) {
  const others = players.flatMap((player, seat) => (seat !== own && player?.name) || []);
  return others.join(", ") || tableName(rules);
}

/**
 * It also takes in the games that ended without the player, and forgets rooms that have closed.
 * @param {AbortSignal} signal
 */
export function joinedTables(signal) {
  const list = el("div", { class: "joined" });
  for (const { room, key, at } of allSeats()) {
    if (!key) {
      if (Date.now() - at > UNANSWERED_MS) forgetSeat(room);
      continue;
    }
    const note = el(
      "small",
      { class: "muted" },
      dateText(at, { hour: "numeric", minute: "2-digit" }),
    );
    const link = el("a", { class: "button", href: roomLink(room) }, t("friends.back"), " ", note);
    if (list.childElementCount < LISTED) list.append(link);
    askRoom({ room, key }, "", { signal }).then(
      (state) => {
        note.textContent = about(state);
        return collectGames({ room, key }, state);
      },
      (error) => {
        if (!isClosed(error)) return;
        forgetSeat(room);
        link.remove();
      },
    );
  }
  return list;
}
