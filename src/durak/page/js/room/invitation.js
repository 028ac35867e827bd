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
export function qrCode(rows) {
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

/**
 * @param {string} link
 * @param {string} label
 * @param {string} copied What to say once it is copied.
 * @param {string} id
 */
export function linkField(link, label, copied, id) {
  const onfocus = () => field.select();
  const looks = { id, type: "text", readonly: true, value: link, "aria-label": label };
  const field = el("input", { ...looks, onfocus });
  const copy = async () => toast((await copyField(field)) ? copied : t("invite.copyByHand"));
  return { field, copy };
}

/** What to do about a link that nobody else can open. */
export function reachWarning() {
  /** @type {(key: string, flag: string) => HTMLElement} */
  const way = (key, flag) => el("li", {}, rich(key, { flag: el("code", {}, flag) }));
  return el(
    "div",
    { class: "problem reach" },
    el("b", {}, t("invite.thisMachine")),
    el("ul", {}, way("invite.nearby", "--lan"), way("invite.elsewhere", "--public-url")),
    t("invite.tableWaits"),
  );
}

/** @param {Invitation} invitation */
function parts({ link, reach, qr }) {
  const { field, copy } = linkField(link, t("invite.link"), t("invite.copied"), "room-link");
  if (reach === "this_machine") {
    return [
      reachWarning(),
      el("div", { class: "link-row" }, field, button(t("invite.copy"), copy)),
    ];
  }
  // Plain HTTP and most desktops have no share sheet, and there the link is copied.
  const canShare = "share" in navigator;
  const share = () =>
    canShare
      ? navigator
          .share({ text: t("invite.message"), url: link })
          .catch((error) => (DISMISSED.includes(error.name) ? undefined : copy()))
      : copy();
  return [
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
