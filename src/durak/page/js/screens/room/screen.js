/** The menu in a room: the other screens, and the ways out. */

import { askRoom, isClosed } from "../../connection/rooms.js";
import { button, el } from "../../dom.js";
import { watchTable } from "../../home/main-table.js";
import { t } from "../../i18n/i18n.js";
import { pickFace } from "../../room/face-picker.js";
import { arrivedVisit } from "../../room/page.js";
import { isHost, selfIn } from "../../room/people.js";
import { dropSeat } from "../../room/seat.js";
import { setUsable } from "../../table/surface.js";
import { homeLink } from "../../ui/address.js";
import { ask } from "../../ui/dialog.js";
import { problemText } from "../../ui/failure.js";
import { go } from "../../ui/router.js";

/** @import { RoomState } from "../../connection/types.js" */
/** @import { Screen } from "../../ui/router.js" */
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
    if (room.player === null) dropSeat(access.room);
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
  const text = phase !== "over" && visit.room?.seat !== null && t(`room.leave.${phase}`);
  if (text && !(await ask({ title: t("room.leaveTitle"), text, choices }))) return;
  setUsable(exit, false);
  if (await tellTable(visit.access())) location.replace(homeLink());
  else setUsable(exit, true);
}

/**
 * Asks before doing what cannot be undone, and then shows the table.
 * @param {Screen} screen
 * @param {string} key Of the title. The button's label has the same with `.yes`.
 * @param {string} text
 * @param {() => unknown} act
 */
async function confirm(screen, key, text, act) {
  const choices = [{ value: true, label: t(`${key}.yes`), kind: /** @type {const} */ ("danger") }];
  if (await ask({ title: t(`${key}.title`), text, choices }))
    await Promise.all([act(), screen.close()]);
}

/** @param {Visit} visit @param {Screen} screen */
function giveUp({ room, send }, screen) {
  const text = t(room?.players.length === 2 ? "giveUp.two" : "giveUp.several");
  return confirm(screen, "giveUp", text, () => send("give-up", { game: room?.game?.id }));
}

/** @param {RoomState | null} room */
const holdsCards = (room) =>
  room?.phase === "playing" &&
  room.seat !== null &&
  !room.view?.out.includes(room.seat) &&
  !room.players[room.seat]?.gave_up;

/** @param {Screen} screen */
export async function open(screen) {
  const visit = await arrivedVisit(screen.signal);
  screen.setTitle(t("action.menu"));
  /** @type {(key: string, name: string, kind?: string) => HTMLElement} */
  const entry = (key, name, kind) =>
    button(t(key), () => go(name, undefined, { replace: true }), kind);
  const players = entry("room.title", "players", "whole");
  const home = button(t("door.computer"), () => location.assign(homeLink()), "whole");
  /** @type {HTMLElement} */
  const exit = button(t("room.leave"), () => leave(visit, exit), "exit");
  const face = button(t("faces.title"), () => {
    const own = visit.room && selfIn(visit.room);
    pickFace(own?.name ?? "", own?.face ?? null, (face) =>
      Promise.all([visit.send("face", { face }), screen.close()]),
    );
  });
  const move = entry("move.title", "device");
  const resign = button(t("giveUp.label"), () => giveUp(visit, screen), "exit");
  const shut = () => confirm(screen, "closing", t("closing.text"), () => visit.send("close"));
  const close = button(t("closing.label"), shut, "exit");

  function draw() {
    const { room } = visit;
    face.hidden = move.hidden = room === null;
    resign.hidden = !holdsCards(room);
    close.hidden = !room || !isHost(room);
    players.hidden = !visit.room?.game;
    home.hidden = visit.room !== null;
    exit.hidden = visit.room === null;
  }
  const entries = ENTRIES.map((name) => entry(`menu.${name}`, name));
  const ways = el("div", { class: "ways-out" }, resign, exit, close);
  screen.body.append(el("div", { class: "menu" }, players, ...entries, face, move, home, ways));
  watchTable(draw, screen.signal);
  draw();
}
