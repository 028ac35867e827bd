// The position that is showing, as a link and as a text.

import { button, el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { sharedLink } from "../../ui/address.js";
import { copyField } from "../../ui/clipboard.js";
import { toast } from "../../ui/dialog.js";
import { fold } from "../../ui/fields.js";
import { linkTo } from "../../ui/router.js";

/** @param {string} name @param {HTMLInputElement | HTMLTextAreaElement} field */
function copyable(name, field) {
  const copy = async () =>
    toast(t((await copyField(field)) ? "analysis.copied" : "analysis.copyByHand"));
  const label = el("label", { class: "field" }, t(`analysis.${name}`), field);
  return [label, button(t(`analysis.copy.${name}`), copy)];
}

/** @param {import("../../ui/router.js").Screen} screen */
export function sharing(screen) {
  const link = el("input", { type: "text", readonly: true });
  const text = el("textarea", { class: "situation-text", readonly: true, rows: 7 });
  const parts = [...copyable("link", link), ...copyable("text", text)];
  const element = fold(screen, "share", t("analysis.share"), ...parts);
  return {
    element,
    /** @param {import("../../connection/types.js").Situation} situation */
    draw(situation) {
      element.hidden = !situation.link;
      link.value = sharedLink(new URL(linkTo("analysis", situation.link ?? "")).hash);
      text.value = situation.text ?? "";
    },
  };
}
