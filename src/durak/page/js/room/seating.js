/** The host's tools for the seats of the next game. */

import { button, el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { ask } from "../ui/dialog.js";
import { isHost, nameOf, namesOf, nextGame } from "./people.js";
import { roster } from "./roster.js";

/** @import { RoomState } from "../connection/types.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {{id: number | null, name: string | null}} Someone */

/** @type {(action: string, person: Someone, onclick: () => unknown) => HTMLElement} */
function tool(action, { id, name }, onclick) {
  const label = t(`lobby.${action}`, { name });
  const looks = { class: `button icon quiet ${action}`, "aria-label": label, title: label };
  return el("button", { ...looks, id: `${action}-${id}`, type: "button", onclick });
}

/**
 * @param {Visit} visit
 * @param {RoomState} room
 * @param {number | null} player
 * @param {boolean} seated
 */
async function sendAway({ send }, room, player, seated) {
  // Before the first game there is nothing to lose, and the link lets anyone back in.
  if (!room.game && !room.waiting.length) return send("remove-player", { player });
  const own = player === room.player;
  const chosen = await ask({
    title: nameOf(room, player),
    text: own ? "" : t("seating.removeText"),
    choices: [
      ...(seated ? [{ value: "bench", label: t("seating.bench") }] : []),
      ...(own ? [] : [{ value: "remove", label: t("seating.remove"), kind: DANGER }]),
    ],
  });
  if (chosen === "bench") await send("move-player", { player, seat: null });
  if (chosen === "remove") await send("remove-player", { player });
}

const DANGER = /** @type {const} */ ("danger");

/** @param {Visit} visit @param {RoomState} room @param {Someone} person */
async function chooseSeat({ send }, room, { id: player, name }) {
  const choices = namesOf(room).map((holder, value) => ({
    value,
    label: `${value + 1}. ${holder || t("roster.empty")}`,
  }));
  const seat = await ask({ title: t("seating.where", { name }), choices });
  if (seat !== null) await send("move-player", { player, seat });
}

/** @param {Visit} visit @param {RoomState} room @param {Someone} person @param {number | null} seat */
function toolsFor(visit, room, person, seat) {
  const { id: player } = person;
  const count = room.players.length;
  const between = room.phase !== "playing";
  if (player === null || (seat !== null && !between)) return null;
  /** @type {(from: number, step: number) => () => unknown} */
  const move = (from, step) => () =>
    visit.send("move-player", { player, seat: (from + step + count) % count });
  const deal = button(t("seating.seat"), () => chooseSeat(visit, room, person), "quiet link");
  deal.id = `seat-${player}-in`;
  const mayGo = player !== room.player || (seat !== null && room.waiting.length > 0);
  return el(
    "span",
    { class: "seat-tools" },
    seat === null && between && deal,
    seat !== null && count > 2 && tool("up", person, move(seat, -1)),
    seat !== null && count > 2 && tool("down", person, move(seat, 1)),
    mayGo && tool("remove", person, () => sendAway(visit, room, player, seat !== null)),
  );
}

/**
 * Draws the seats of the game that is being played, or else of the next.
 * @param {Visit} visit
 * @param {RoomState} actual
 * @param {HTMLElement} place
 */
export function drawSeats(visit, actual, place) {
  const room = nextGame(actual);
  const focused = place.contains(document.activeElement) && document.activeElement?.id;
  place.replaceChildren(
    roster(room, (person, seat) => isHost(room) && toolsFor(visit, room, person, seat)),
  );
  place.tabIndex = -1;
  place.classList.add("holds-roster");
  if (focused) (document.getElementById(focused) ?? place).focus({ preventScroll: true });
}
