/** The menu in a room: the other screens, and the way out. */

import { askRoom, isClosed } from "../../connection/rooms.js";
import { watchTable } from "../../home/game.js";
import { t } from "../../i18n/i18n.js";
import { currentVisit } from "../../room/page.js";
import { dropSeat } from "../../room/seat.js";
import { homeLink } from "../../ui/address.js";
import { ask, toast } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { problemText } from "../../ui/failure.js";
import { go } from "../../ui/router.js";

/** @import { Visit } from "../../room/visit.js" */

const ENTRIES = ["settings", "help", "log", "history"];

/** @param {Visit} visit */
async function leave(visit) {
  const phase = visit.room?.phase;
  const choices = [
    { value: true, label: t("room.leaveYes"), kind: /** @type {const} */ ("danger") },
  ];
  const text = t(`room.leave.${phase}`);
  if (phase !== "over" && !(await ask({ title: t("room.leaveTitle"), text, choices }))) return;
  const door = visit.door();
  try {
    const room = await askRoom(door, "leave", { body: {} });
    if (room.phase === "lobby") dropSeat(door.room);
  } catch (error) {
    if (!isClosed(error)) return toast(problemText(error));
  }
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
