/** Before the first deal: the link, who has come, and the host's say over seats and the start. */

import { button, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { levelName } from "../i18n/names.js";
import { choose, tableChoice } from "../store/rooms.js";
import { LEVELS } from "../store/settings.js";
import { setUsable } from "../table/surface.js";
import { dropdown } from "../ui/fields.js";
import { go } from "../ui/router.js";
import { invitation } from "./invitation.js";
import { isHost, nameOf, nextGame } from "./people.js";
import { rulesLine } from "./roster.js";
import { drawSeats } from "./seating.js";

/** @import { RoomState } from "../connection/types.js" */
/** @import { Visit } from "./visit.js" */

/** @param {string} current @param {(level: string) => void} onChange */
export const levelChoice = (current, onChange) =>
  dropdown(
    t("lobby.level"),
    LEVELS.map((name) => [name, levelName(name)]),
    current,
    onChange,
  );

/**
 * Draws the rules of the game that is being played, or else of the next, which the host may change.
 * @param {RoomState} room
 * @param {HTMLElement} place
 */
export function rulesRow(room, place) {
  const change = place.querySelector("button") ?? button(t("rules.change"), () => go("rules"));
  change.hidden = !isHost(room) || !room.next;
  place.className = "rules-row";
  place.querySelector("p")?.remove();
  if (!change.parentElement) place.append(change);
  place.prepend(rulesLine(nextGame(room)));
}

/**
 * The parts that outlast an update, so that one does not close a list or drop a selection.
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
function lastingParts(visit, signal) {
  async function deal() {
    if (start.hasAttribute("aria-disabled")) return;
    setUsable(start, false);
    await visit.send("start", { level: tableChoice("level") });
    setUsable(start, true);
  }
  const start = button(t("lobby.start"), deal, "start");
  const level = levelChoice(tableChoice("level"), (chosen) => choose({ level: chosen }));
  const title = el("h2", { id: "lobby-title", tabindex: -1 });
  const [rules, seats, status] = [el("div"), el("div"), el("p", { class: "status" })];
  const link = invitation(visit.access(), signal);
  const card = el(
    "div",
    { class: "lobby-card seated" },
    el("div", { class: "heading" }, title, rules),
    link,
    el("div", { class: "seating" }, seats, level),
    el("div", { class: "starting" }, status, start),
  );
  return { card, title, rules, link, seats, level, status, start };
}

/**
 * @param {Visit} visit
 * @param {HTMLElement} place
 */
export function createLobby(visit, place) {
  /** @type {ReturnType<typeof lastingParts>} */
  let parts;
  let life = new AbortController();
  let builtFor = "";
  /** @type {RoomState | null} */
  let drawn = null;

  /** @param {RoomState} room */
  function drawRoom(room) {
    const { title, rules, link, seats, level, status, start } = parts;
    const hosting = isHost(room);
    const people = room.players.filter(Boolean).length;
    const full = people === room.players.length;
    const seated = room.seat === null ? "lobby.queued" : full ? "lobby.full" : "lobby.seated";
    title.textContent = t(hosting && !full ? "lobby.invite" : seated);
    rulesRow(room, rules);
    link.hidden = full && !hosting;
    parts.card.classList.toggle("inviting", !link.hidden);
    drawSeats(visit, room, seats);
    level.hidden = !hosting || full;
    start.hidden = !hosting;
    start.classList.toggle("primary", people > 1);
    parts.card.classList.toggle("alone", people === 1);
    status.hidden = hosting;
    status.textContent = t("lobby.waiting", { name: nameOf(room, room.host_id) });
  }

  return function draw() {
    const { room } = visit;
    place.hidden = room !== null && room.phase !== "lobby";
    if (room?.phase !== "lobby") return;
    // A server that has come back may have been started with --lan.
    const key = `${language()} ${visit.reconnections}`;
    const rebuilt = key !== builtFor || !parts.card.isConnected;
    if (rebuilt) {
      life.abort();
      life = new AbortController();
      builtFor = key;
      parts = lastingParts(visit, life.signal);
      setChildren(place, parts.card);
    }
    if (rebuilt || room !== drawn) drawRoom(room);
    if (rebuilt) parts.title.focus({ preventScroll: true });
    drawn = room;
  };
}
