/** The tables at which this device has a seat, each with a way back to it. */

import { askRoom, isClosed } from "../../connection/rooms.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { tableName } from "../../i18n/names.js";
import { everyone } from "../../room/people.js";
import { allSeats } from "../../store/rooms.js";
import { roomLink } from "../../ui/address.js";
import { dateText } from "../../ui/figures.js";

/** @import { RoomState } from "../../connection/types.js" */

const LISTED = 5;

/** @param {RoomState} room */
function about(room) {
  const { player, rules } = room;
  const others = everyone(room).flatMap(({ id, name }) => (id === player ? [] : name));
  return others.join(", ") || tableName(rules);
}

/** @param {AbortSignal} signal */
export function joinedTables(signal) {
  const list = el("div", { class: "joined" });
  const held = allSeats().filter(({ key }) => key);
  for (const { room, key, at } of held.slice(0, LISTED)) {
    const note = el(
      "small",
      { class: "muted" },
      dateText(at, { hour: "numeric", minute: "2-digit" }),
    );
    const link = el("a", { class: "button", href: roomLink(room) }, t("friends.back"), " ", note);
    list.append(link);
    askRoom({ room, key }, "", { signal }).then(
      (state) => note.replaceChildren(about(state)),
      (error) => isClosed(error) && link.remove(),
    );
  }
  return list;
}
