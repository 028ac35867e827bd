/** The link to a room: to read, to send and to scan. */

import { picture } from "../art/brush.js";
import { askRoom } from "../connection/rooms.js";
import { button, el, refill } from "../dom.js";
import { rich, t } from "../i18n/i18n.js";
import { roomLink } from "../ui/address.js";
import { copyField } from "../ui/clipboard.js";
import { toast } from "../ui/dialog.js";
import { attempt } from "../ui/failure.js";

/** @import { Invitation } from "../connection/types.js" */

/** The light border that a scanner needs, in squares. */
const QUIET_ZONE = 4;
/** The player closed the share sheet, or tapped twice. */
const DISMISSED = ["AbortError", "InvalidStateError"];

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const box = `-${QUIET_ZONE} -${QUIET_ZONE} ${side} ${side}`;
  const code = picture("", box, `<path d="${runs.join("")}"/>`);
  return el("div", { class: "qr", role: "img", "aria-label": t("invite.qr") }, code);
}

/** @param {Invitation} invitation */
function parts({ link, reach, qr }) {
  const field = el("input", {
    id: "room-link",
    type: "text",
    readonly: true,
    value: link,
    "aria-label": t("invite.link"),
    onfocus: () => field.select(),
  });
  const copy = async () =>
    toast(t((await copyField(field)) ? "invite.copied" : "invite.copyByHand"));
  // Plain HTTP and most desktops have no share sheet, and there the link is copied.
  const canShare = "share" in navigator;
  const share = () =>
    canShare
      ? navigator
          .share({ text: t("invite.message"), url: link })
          .catch((error) => (DISMISSED.includes(error.name) ? undefined : copy()))
      : copy();
  const flag = el("code", {}, "--lan");
  return [
    reach === "this_machine" && el("p", { class: "problem" }, rich("invite.thisMachine", { flag })),
    qrCode(qr),
    el(
      "div",
      { class: "sending" },
      el("p", { class: "muted" }, t(reach === "network" ? "invite.network" : "invite.how")),
      button(t("invite.share"), share, "share"),
      canShare && button(t("invite.copy"), copy),
    ),
    field,
  ];
}

/**
 * @param {import("../connection/rooms.js").Access} access
 * @param {AbortSignal} signal
 */
export function invitation(access, signal) {
  const loading = el("p", { class: "muted", role: "status" }, t("page.loading"));
  const place = el("div", { class: "invitation" }, loading);
  attempt(place, signal, async () => {
    const body = { link: roomLink(access.room) };
    refill(place, ...parts(await askRoom(access, "invitation", { body, signal })));
  });
  return place;
}
