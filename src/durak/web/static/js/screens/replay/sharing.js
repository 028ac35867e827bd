// A game's link and its record, each to read, copy or save.

import { addressOf } from "../../connection/source.js";
import { t } from "../../i18n/i18n.js";
import { pack } from "../../store/link.js";
import { toast } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { fold } from "../../ui/fields.js";
import { localDate } from "../../ui/figures.js";
import { linkTo } from "../../ui/router.js";
import { download, fileName } from "../files.js";

/** Copy what a field shows. If the browser will not, it is left selected for the player to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    toast(t("files.copied"));
  } catch {
    // Plain HTTP has no clipboard API, but the older command still works there.
    const button = document.activeElement;
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    if (copied && button instanceof HTMLElement) button.focus();
    toast(t(copied ? "files.copied" : "files.copyByHand"));
  }
}

/** @param {import("../../ui/router.js").Screen} screen
 * @param {import("../../connection/source.js").Source} source */
export async function sharing(screen, { replay, result, seat }) {
  const link = el("input", { type: "text", readonly: true });
  link.value = linkTo("replay", addressOf(await pack(replay.record), seat));
  const record = el("textarea", { class: "record", readonly: true, rows: 8 }, replay.record);
  const date = result ? localDate(new Date(result.at)) : "";
  const save = () =>
    download(fileName([date, ...replay.players], "txt"), replay.record, "text/plain");
  return fold(
    screen,
    "share",
    t("share.title"),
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
  );
}
