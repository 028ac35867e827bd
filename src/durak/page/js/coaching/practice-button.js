// The way to the player's own errors, from the screens that study them.

import { button, el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { exercises } from "../store/practice.js";
import { go } from "../ui/router.js";

export function practiceButton() {
  const count = exercises().due.length;
  const ready = count > 0 && el("small", {}, t("practice.dueCount", { count }));
  const label = el("span", {}, t("practice.open"), " ", ready);
  return button(label, () => go("practice"), "to-practice");
}
