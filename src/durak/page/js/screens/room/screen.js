/** The menu in a room: the other screens, and the way out. */

import { askRoom, isClosed } from "../../connection/rooms.js";
import { button, el } from "../../dom.js";
import { watchTable } from "../../home/main-table.js";
import { t } from "../../i18n/i18n.js";
import { currentVisit } from "../../room/page.js";
import { dropSeat } from "../../room/seat.js";
import { setUsable } from "../../table/surface.js";
import { homeLink } from "../../ui/address.js";
import { ask } from "../../ui/dialog.js";
import { problemText } from "../../ui/failure.js";
import { go } from "../../ui/router.js";

/** @import { Visit } from "../../room/visit.js" */

const ENTRIES = ["settings", "help", "log", "history"];
const LEAVING_MS = 4000;

/**
 * Until the server has heard, the others wait for a player who is only offline.
 * @param {import("../../connection/rooms.js").Access} access
 * @returns {Promise<boolean>} Whether to go.
 */
async function tellTable(access) {
  try {
    const room = await askRoom(access, "leave", { body: {}, patienceMs: LEAVING_MS });
    if (room.phase === "lobby") dropSeat(access.room);
    return true;
  } catch (error) {
    if (isClosed(error)) return true;
    const chosen = await ask({
      title: t("room.notLeft"),
      text: `${problemText(error)} ${t("room.notLeft.text")}`,
      choices: [
        { value: "again", label: t("action.tryAgain"), kind: "primary" },
        { value: "go", label: t("room.goAnyway") },
      ],
    });
    return chosen === "again" ? tellTable(access) : chosen === "go";
  }
}

/**
 * @param {Visit} visit
 * @param {HTMLElement} exit Its button.
 */
async function leave(visit, exit) {
  if (exit.hasAttribute("aria-disabled")) return;
  const phase = visit.room?.phase;
  const choices = [
    { value: true, label: t("room.leaveYes"), kind: /** @type {const} */ ("danger") },
  ];
  const text = phase !== "over" && t(`room.leave.${phase}`);
  if (text && !(await ask({ title: t("room.leaveTitle"), text, choices }))) return;
  setUsable(exit, false);
  if (await tellTable(visit.access())) location.replace(homeLink());
  else setUsable(exit, true);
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
  /** @type {HTMLElement} */
  const exit = button(t("room.leave"), () => leave(visit, exit), "exit");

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
