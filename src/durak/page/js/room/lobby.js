/** Before the first deal: the link, who has come, and the host's say over seats and the start. */

import { button, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { levelName } from "../i18n/names.js";
import { choose, tableChoice } from "../store/rooms.js";
import { LEVELS } from "../store/settings.js";
import { setUsable } from "../table/surface.js";
import { dropdown } from "../ui/fields.js";
import { invitation } from "./invitation.js";
import { namesOf } from "./people.js";
import { roster, rulesLine } from "./roster.js";

/** @import { RoomState } from "../connection/types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {RoomState} room
 * @param {number} seat
 */
function seatButtons({ send }, { players, seat: own }, seat) {
  const { id: player, name } = players[seat] ?? {};
  if (!name) return null;
  /** @type {(action: string, onclick: () => unknown) => HTMLElement} */
  const tool = (action, onclick) => {
    const label = t(`lobby.${action}`, { name });
    const looks = { class: `button icon quiet ${action}`, "aria-label": label, title: label };
    return el("button", { ...looks, id: `${action}-${player}`, type: "button", onclick });
  };
  /** @param {number} step */
  const move = (step) => () =>
    send("move-player", { player, seat: (seat + step + players.length) % players.length });
  return el(
    "span",
    { class: "seat-tools" },
    ...(players.length > 2 ? [tool("up", move(-1)), tool("down", move(1))] : []),
    seat !== own && tool("remove", () => send("remove-player", { player })),
  );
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
  const level = dropdown(
    t("lobby.level"),
    LEVELS.map((name) => [name, levelName(name)]),
    tableChoice("level"),
    (chosen) => choose({ level: chosen }),
  );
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
    const hosting = room.seat === room.host;
    const people = room.players.filter(Boolean).length;
    const full = people === room.players.length;
    title.textContent = t(full ? "lobby.full" : hosting ? "lobby.invite" : "lobby.seated");
    setChildren(rules, rulesLine(room));
    link.hidden = full && !hosting;
    parts.card.classList.toggle("inviting", !link.hidden);
    const focused = seats.contains(document.activeElement) && document.activeElement?.id;
    setChildren(
      seats,
      roster(room, (seat) => hosting && seatButtons(visit, room, seat)),
    );
    if (focused) (document.getElementById(focused) ?? title).focus({ preventScroll: true });
    level.hidden = !hosting || full;
    start.hidden = !hosting;
    start.classList.toggle("primary", people > 1);
    parts.card.classList.toggle("alone", people === 1);
    status.hidden = hosting;
    status.textContent = t("lobby.waiting", { name: namesOf(room)[room.host ?? -1] });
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
