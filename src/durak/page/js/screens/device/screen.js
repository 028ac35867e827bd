/** The code that moves the player's seat to another browser or device. */

import { askRoom } from "../../connection/rooms.js";
import { button, el, refill } from "../../dom.js";
import { watchTable } from "../../home/main-table.js";
import { t } from "../../i18n/i18n.js";
import { linkField, qrCode, reachWarning } from "../../room/invitation.js";
import { arrivedVisit } from "../../room/page.js";
import { spaced } from "../../room/returning.js";
import { roomLink } from "../../ui/address.js";
import { attempt } from "../../ui/failure.js";

/** @import { Invitation, SeatCode } from "../../connection/types.js" */

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  const { signal } = screen;
  const visit = await arrivedVisit(signal);
  screen.setTitle(t("move.title"));
  if (!visit.room) return screen.body.append(el("p", {}, t("door.bad_key")));
  const place = el("div", { class: "stack moving" });
  let timer = 0;

  async function fetchCode() {
    const access = visit.access();
    /** @type {SeatCode} */
    const { code, seconds } = await askRoom(access, "code", { body: {}, signal });
    // After a hash, it is sent to no server and is in no log.
    const body = { link: `${roomLink(access.room)}#code=${code}` };
    /** @type {Invitation} */
    const { link, reach, qr } = await askRoom(access, "invitation", { body, signal });
    const { field, copy } = linkField(link, t("move.link"), t("move.copied"), "seat-link");
    refill(
      place,
      el("p", {}, t(reach === "this_machine" ? "move.howHere" : "move.how")),
      reach === "this_machine" ? reachWarning() : qrCode(qr),
      el("div", { class: "link-row" }, field, button(t("invite.copy"), copy, "primary")),
      el("p", { class: "muted" }, t("move.orType", { button: t("door.haveSeat") })),
      el("p", { class: "digits", id: "seat-code" }, spaced(code)),
      el("p", { class: "muted" }, t("move.warning")),
    );
    const again = button(t("move.again"), offer, "primary");
    timer = setTimeout(() => refill(place, el("p", {}, t("move.ranOut")), again), seconds * 1000);
  }

  function offer() {
    refill(place, el("p", { class: "muted", role: "status" }, t("page.loading")));
    attempt(place, signal, fetchCode);
  }
  signal.addEventListener("abort", () => clearTimeout(timer));
  watchTable(() => visit.room || screen.close(), signal);
  screen.body.append(place);
  offer();
}
