/** Who is at a room's table, and how often each has been the fool. */

import { el, setChildren } from "../../dom.js";
import { watchTable } from "../../home/main-table.js";
import { t } from "../../i18n/i18n.js";
import { currentVisit } from "../../room/page.js";
import { foolsOf } from "../../room/people.js";
import { roster, rulesLine } from "../../room/roster.js";

/** @param {number} count */
const foolCount = (count) =>
  el(
    "span",
    { class: "fool-count" },
    el("small", {}, t("room.timesFool")),
    " ",
    el("b", {}, count),
  );

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  screen.setTitle(t("room.title"));
  const content = el("div", { class: "stack" });
  function draw() {
    const { room, table } = currentVisit();
    if (!room) return setChildren(content, t("describe.noGame"));
    const fools = foolsOf(room, table.state.phase === "over");
    const seats = roster(room, (seat) => room.game && foolCount(fools[seat]));
    setChildren(content, rulesLine(room), seats);
  }
  screen.body.append(content);
  watchTable(draw, screen.signal);
  draw();
}
