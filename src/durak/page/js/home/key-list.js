/** The keys and what they do, for Settings and for Help. */

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { roomInAddress } from "../ui/address.js";

/** Needs the strings and the style sheet named "menu". */
export function keyList() {
  // With friends there is no Hint and no Undo.
  const [play, letters] = roomInAddress() ? ["rematch", "tdsrlm"] : ["p", "tdshurlm"];
  const keys = [
    ["← → ↑ ↓", "arrows"],
    ["Enter", "enter"],
    ["Esc", "escape"],
    ["P", play],
    ...[...letters].map((letter) => [letter.toUpperCase(), letter]),
  ];
  const rows = keys.flatMap(([key, name]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, t(`keys.${name}`)),
  ]);
  return el("dl", { class: "key-list" }, ...rows);
}
