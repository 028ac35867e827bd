/** The note above a room's table: taking a seat back from Club, or handing another's to it. */

import { language, t } from "../i18n/i18n.js";
import { announce } from "../ui/dialog.js";
import { button, byId, el, setChildren } from "../ui/dom.js";
import { namesOf, overdueSeat } from "./people.js";

/** @import { Visit } from "./visit.js" */

/**
 * @param {Visit} visit
 * @returns {{words: string, label: string, route: string, body?: object} | null}
 */
function offer({ room, table, now }) {
  if (!room) return null;
  if (room.phase === "playing" && room.players[room.seat ?? -1]?.away) {
    return { words: t("room.held"), label: t("room.return"), route: "return" };
  }
  const seat = table.state.phase === "busy" ? null : overdueSeat(room, now() ?? -Infinity);
  if (seat === null) return null;
  const words = t(`room.overdue.${room.phase}`, { name: namesOf(room)[seat] });
  return { words, label: t(`room.handOver.${room.phase}`), route: "hand-over", body: { seat } };
}

/** @param {Visit} visit */
export function createNote(visit) {
  const note = byId("note");
  let shown = "";
  return function draw() {
    const offered = offer(visit);
    const key = offered ? `${offered.words} ${language()}` : "";
    if (key === shown) return;
    shown = key;
    note.hidden = !offered;
    if (!offered) return;
    const { words, label, route, body } = offered;
    const press = button(label, () => visit.send(route, body), route === "return" ? "primary" : "");
    setChildren(note, el("div", { class: "note-text" }, words), press);
    announce(words);
  };
}
