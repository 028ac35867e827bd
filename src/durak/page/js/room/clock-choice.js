/** Choosing the time for a move. */

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { CLOCKS } from "../store/rooms.js";
import { segmented } from "../ui/fields.js";

/**
 * @param {number} current In seconds, or 0 for no clock.
 * @param {(clock: number) => void} onChange
 */
export function clockChoice(current, onChange) {
  const note = el("p", { class: "muted choice-note" });
  /** @param {number} clock */
  const draw = (clock) => note.replaceChildren(t(clock ? "friends.timed" : "friends.untimed"));
  const counts = [...new Set([...CLOCKS, current])].sort((a, b) => a - b);
  const choice = segmented(
    t("friends.clock"),
    counts.map((count) => [count, count ? t("friends.seconds", { count }) : t("friends.noClock")]),
    current,
    (clock) => {
      onChange(clock);
      draw(clock);
    },
  );
  draw(current);
  return el("div", {}, choice, note);
}
