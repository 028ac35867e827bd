/** Choosing a table: how many players, which game, and the rules that most never change. */

import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { variantName } from "../../i18n/names.js";
import { CHOICES } from "../../store/settings.js";
import { segmented } from "../../ui/fields.js";
import { moreRules } from "./more-rules.js";

/**
 * @param {import("../../ui/router.js").Screen} screen
 * @param {import("./more-rules.js").Chosen} chosen
 * @param {import("./more-rules.js").Change} change It must keep the change, and call `draw`.
 * @param {{without?: string[]}} [options] The switches that are not offered.
 */
export function tableChooser(screen, chosen, change, { without = [] } = {}) {
  const players = segmented(
    t("setting.seats"),
    CHOICES.seats.map((seats) => [seats, String(seats)]),
    chosen("seats"),
    (seats) => change({ seats }),
  );
  const game = segmented(
    t("setting.transfer"),
    [false, true].map((transfer) => [String(transfer), variantName({ transfer })]),
    String(chosen("transfer")),
    (value) => change({ transfer: value === "true" }),
  );
  const note = el("p", { class: "muted choice-note" });
  const more = moreRules(screen, chosen, change, without);
  return {
    players,
    game: el("div", {}, game, note),
    more: more.element,
    draw() {
      note.textContent = t(chosen("transfer") ? "options.transfer" : "options.throwIn");
      more.draw();
    },
  };
}
