// A game's link and its record, each to read, copy or save.

import { addressOf } from "../../coaching/source.js";
import { button, el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { localDate } from "../../store/dates.js";
import { pack } from "../../store/link.js";
import { allStoodIn } from "../../store/reviews.js";
import { homeLink } from "../../ui/address.js";
import { copyField } from "../../ui/clipboard.js";
import { toast } from "../../ui/dialog.js";
import { fold } from "../../ui/fields.js";
import { linkTo } from "../../ui/router.js";
import { download, fileName } from "../files.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
const copy = async (field) =>
  toast(t((await copyField(field)) ? "files.copied" : "files.copyByHand"));

/** @param {import("../../ui/router.js").Screen} screen
 * @param {import("../../coaching/source.js").Source} source */
export async function sharing(screen, { name, replay, result }) {
  const link = el("input", { type: "text", readonly: true });
  const packed = await pack(replay.record, allStoodIn({ name, result }));
  const record = el("textarea", { class: "record", readonly: true, rows: 8 }, replay.record);
  const date = result ? localDate(new Date(result.at)) : "";
  const save = () =>
    download(fileName([date, ...replay.players], "txt"), replay.record, "text/plain");
  const element = fold(
    screen,
    "share",
    t("share.title"),
    el("label", { class: "field" }, t("share.link"), link),
    el("p", { class: "muted" }, t("share.note")),
    el(
      "div",
      { class: "row" },
      button(t("share.copyLink"), () => copy(link)),
    ),
    el("label", { class: "field" }, t("share.record"), record),
    el(
      "div",
      { class: "row" },
      button(t("share.copyRecord"), () => copy(record)),
      button(t("share.download"), save),
    ),
  );
  return {
    element,
    /** @param {number} seat The side from which the link shows the game. */
    draw(seat) {
      // Made in a room, it must still not lead to that room.
      link.value = homeLink(new URL(linkTo("replay", addressOf(packed, seat))).hash);
    },
  };
}
