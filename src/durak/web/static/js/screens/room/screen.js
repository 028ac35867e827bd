/** The menu in a room: the other screens, and the way out. */

import { askRoom } from "../../connection/rooms.js";
import { watchTable } from "../../home/game.js";
import { t } from "../../i18n/i18n.js";
import { currentVisit } from "../../room/page.js";
import { dropSeat } from "../../room/seat.js";
import { homeLink } from "../../ui/address.js";
import { ask } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { go } from "../../ui/router.js";

/** @import { Visit } from "../../room/visit.js" */

const ENTRIES = ["settings", "help", "log", "history"];
const LEAVING_MS = 4000;

/** @param {Visit} visit */
async function leave(visit) {
  const phase = visit.room?.phase;
  const choices = [
    { value: true, label: t("room.leaveYes"), kind: /** @type {const} */ ("danger") },
  ];
  const text = t(`room.leave.${phase}`);
  if (phase !== "over" && !(await ask({ title: t("room.leaveTitle"), text, choices }))) return;
  const access = visit.access();
  // Nobody is kept at a table that cannot be reached: there, the seat just goes offline.
  const asked = askRoom(access, "leave", { body: {}, patienceMs: LEAVING_MS });
  const room = await asked.catch(() => null);
  if (room?.phase === "lobby") dropSeat(access.room);
  location.replace(homeLink());
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  const visit = currentVisit();
  screen.setTitle(t("action.menu"));
  /** @type {(key: string, name: string, kind?: string) => HTMLElement} */
  const entry = (key, name, kind) =>
    button(t(key), () => go(name, undefined, { replace: true }), kind);
  const players = entry("room.title", "players", "whole");
  const home = button(t("door.computer"), () => location.assign(homeLink()), "whole");
  const exit = button(t("room.leave"), () => leave(visit), "exit");

  function draw() {
    players.hidden = !visit.room?.game;
    home.hidden = visit.room !== null;
    exit.hidden = visit.room === null;
  }
  const entries = ENTRIES.map((name) => entry(`menu.${name}`, name));
  screen.body.append(el("div", { class: "menu" }, players, ...entries, home, exit));
  watchTable(draw, screen.signal);
  draw();
}
