/** The keys and what they do, for Settings and for Help. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";

/** Needs the strings and the style sheet named "menu". */
export function keyList() {
  const keys = [
    ["← → ↑ ↓", "arrows"],
    ["Enter", "enter"],
    ["Esc", "escape"],
    ...[..."ptdshurlm"].map((letter) => [letter.toUpperCase(), letter]),
  ];
  const rows = keys.flatMap(([key, name]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, t(`keys.${name}`)),
  ]);
  return el("dl", { class: "key-list" }, ...rows);
}
