/** The host's choice of rules, clock and computers for the games to come. */

import { askRoom } from "../../connection/rooms.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { clockChoice } from "../../room/clock-choice.js";
import { sendingForm } from "../../room/form.js";
import { levelChoice } from "../../room/lobby.js";
import { arrivedVisit } from "../../room/page.js";
import { isHost } from "../../room/people.js";
import { nextRules } from "../../store/settings.js";
import { tableChooser } from "../options/chooser.js";

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  const { room, access } = await arrivedVisit(screen.signal);
  screen.setTitle(t("rules.title"));
  if (!room?.next || !isHost(room)) return screen.body.append(el("p", {}, t("rules.notNow")));
  const { rules, clock, fool_defends_first, level } = room.next;
  const draft = {
    ...rules,
    clock,
    level,
    escaped_leads: fool_defends_first,
    ...screen.place.draft,
  };
  /** @param {Record<string, unknown>} changes */
  function change(changes) {
    screen.keepPlace({ draft: Object.assign(draft, changes) });
    table.draw();
  }
  /** @type {import("../options/more-rules.js").Chosen} */
  const chosen = (name) => draft[name];
  const table = tableChooser(screen, chosen, change);

  async function save() {
    const body = {
      rules: nextRules(chosen),
      clock: draft.clock || null,
      fool_defends_first: draft.escaped_leads,
      level: draft.level,
    };
    await askRoom(access(), "setup", { body, signal: screen.signal });
    screen.body.closest("dialog")?.close();
  }
  screen.body.append(
    sendingForm(
      t("rules.save"),
      save,
      table.players,
      table.game,
      clockChoice(draft.clock ?? 0, (clock) => change({ clock })),
      room.game && levelChoice(draft.level, (level) => change({ level })),
      table.more,
    ),
  );
  table.draw();
}
