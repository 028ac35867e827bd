/** A room's table: who sits where, the host's say over the next game, the standings and the games. */

import { askRoom } from "../../connection/rooms.js";
import { button, el, setChildren } from "../../dom.js";
import { watchTable } from "../../home/main-table.js";
import { t } from "../../i18n/i18n.js";
import { rulesRow } from "../../room/lobby.js";
import { arrivedVisit } from "../../room/page.js";
import { nameOf } from "../../room/people.js";
import { drawSeats } from "../../room/seating.js";
import { attempt } from "../../ui/failure.js";
import { fold } from "../../ui/fields.js";
import { go } from "../../ui/router.js";
import { pastGames, standingsTable } from "./standings.js";

/** @import { RoomState, Standings } from "../../connection/types.js" */

const TICK_MS = 1000;

/**
 * @param {import("../../ui/router.js").Screen} screen
 * @param {string} [first] With "standings", those come before the seats.
 */
export async function open(screen, first) {
  const { signal } = screen;
  const visit = await arrivedVisit(signal);
  screen.setTitle(t("room.title"));
  const [title, rules, seats, past] = [el("h3"), el("div"), el("div"), el("div")];
  const absent = el("p", { class: "muted" });
  const takeOver = button(t("room.handOver.lobby"), () => visit.send("take-over"));
  const hostGone = el("div", { class: "link-row" }, absent, takeOver);
  const invite = button(t("lobby.invite"), () => go("invite"));
  const content = el("div", { class: "stack people" }, title, rules, seats, hostGone, invite, past);
  if (first === "standings") content.prepend(past);
  /** @type {RoomState | null} */
  let drawn = null;
  let ended = -1;

  /** @param {number} wanted How many games had ended when it was asked for. */
  async function fetchPast(wanted) {
    /** @type {Standings} */
    const { standings, games } = await askRoom(visit.access(), "standings", { signal });
    if (wanted !== ended) return;
    const list = pastGames(games, visit.access(), signal);
    setChildren(
      past,
      standings.length > 0 && el("h3", {}, t("standing.title")),
      standings.length > 0 && standingsTable(standings, visit.room?.player ?? null),
      games.length > 0 && fold(screen, "games", t("standing.past"), list),
    );
  }

  function draw() {
    const { room } = visit;
    if (!room) return setChildren(screen.body, t("describe.noGame"));
    hostGone.hidden = (room.take_over_at ?? Infinity) > (visit.now() ?? 0);
    if (room === drawn) return;
    drawn = room;
    title.textContent = t(room.phase === "playing" ? "room.thisGame" : "room.nextGame");
    absent.textContent = t("room.hostGone", { name: nameOf(room, room.host_id) });
    rulesRow(room, rules);
    drawSeats(visit, room, seats);
    const count = (room.game?.number ?? 0) - Number(room.phase === "playing");
    if (count === ended) return;
    ended = count;
    if (count) attempt(past, signal, () => fetchPast(count));
  }
  screen.body.append(content);
  const timer = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  watchTable(draw, signal);
  draw();
}
