// A game's link and its record, each to read, copy or save.

import { addressOf } from "../../connection/source.js";
import { t } from "../../i18n/i18n.js";
import { pack } from "../../store/link.js";
import { button, el } from "../../ui/dom.js";
import { copyField, download, fileName, localDate } from "../../ui/files.js";
import { linkTo } from "../../ui/router.js";

/** @param {import("../../connection/source.js").Source} source */
export async function sharing({ replay, result, seat }) {
  const link = el("input", { type: "text", readonly: true });
  link.value = linkTo("replay", addressOf(await pack(replay.record), seat));
  const record = el("textarea", { class: "record", readonly: true, rows: 8 }, replay.record);
  const date = result ? localDate(new Date(result.at)) : "";
  const save = () =>
    download(fileName([date, ...replay.players], "txt"), replay.record, "text/plain");
  return el(
    "details",
    { class: "fold" },
    el("summary", {}, t("share.title")),
    el(
      "div",
      { class: "stack" },
      el("label", { class: "field" }, t("share.link"), link),
      el("p", { class: "muted" }, t("share.note")),
      el(
        "div",
        { class: "row" },
        button(t("share.copyLink"), () => copyField(link)),
      ),
      el("label", { class: "field" }, t("share.record"), record),
      el(
        "div",
        { class: "row" },
        button(t("share.copyRecord"), () => copyField(record)),
        button(t("share.download"), save),
      ),
    ),
  );
}
