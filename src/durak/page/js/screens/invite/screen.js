/** The table's link, for friends who come after the first deal. */

import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { invitation } from "../../room/invitation.js";
import { arrivedVisit } from "../../room/page.js";

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  const { room, access } = await arrivedVisit(screen.signal);
  screen.setTitle(t("lobby.invite"));
  if (!room) return screen.body.append(el("p", {}, t("door.bad_key")));
  const note = el("p", { class: "muted" }, t("invite.late"));
  screen.body.append(el("div", { class: "stack" }, invitation(access(), screen.signal), note));
}
