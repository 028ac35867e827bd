/** Telling what happens in a room besides the moves, and marking the seats of those who are gone. */

import { setAttribute } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { shortName } from "../i18n/words.js";
import { ownChoices } from "../store/rooms.js";
import { sound } from "../table/sound.js";
import { announce, frontDialog, toast } from "../ui/dialog.js";
import { absenceOf, namesOf } from "./people.js";

/** @import { Notice, RoomState, RoomUpdate } from "../connection/types.js" */

const PHRASE_MS = 4000;
/** The page shows the others where they belong, so those are only spoken. */
const TOASTED = ["timeout", "left", "away", "returned", "host"];
/** Of what happens to the player, only these are news to them. */
const OWN_NEWS = ["moved", "timeout", "away", "host"];

/** @type {WeakMap<Element, number>} */
const speaking = new WeakMap();

/**
 * @param {HTMLElement} felt
 * @param {RoomState} room
 * @param {number} seat
 */
function zoneOf(felt, room, seat) {
  const other = room.players.length > 2 ? `seat-${seat}` : "opponent";
  return felt.querySelector(`.zone.${seat === room.seat ? "hand" : other}`);
}

/**
 * @param {RoomState} room
 * @param {Notice} notice
 * @param {HTMLElement} felt
 */
function tellPhrase(room, { seat, phrase }, felt) {
  if (seat === null) return;
  if (ownChoices().phrases_muted && seat !== room.seat) return;
  const words = t(`phrase.${phrase}`);
  const said = t("room.says", { name: namesOf(room)[seat], phrase: words });
  const zone = room.phase === "playing" && !frontDialog() && zoneOf(felt, room, seat);
  if (!zone) return toast(said);
  announce(said);
  zone.setAttribute("data-says", words);
  clearTimeout(speaking.get(zone));
  speaking.set(
    zone,
    setTimeout(() => zone.removeAttribute("data-says"), PHRASE_MS),
  );
}

/**
 * @param {RoomUpdate} update
 * @param {HTMLElement} felt
 */
export function tellNotices(update, felt) {
  const inLobby = update.phase === "lobby";
  for (const notice of update.notices) {
    const { type, seat } = notice;
    const own = seat === update.seat;
    if (type === "phrase") tellPhrase(update, notice, felt);
    if (type === "phrase" || seat === null || (own && !OWN_NEWS.includes(type))) continue;
    const name = inLobby ? shortName(notice.name) : namesOf(update)[seat];
    // With no game on, there is no seat for the computer to hold.
    const idle = update.phase !== "playing" && !update.events.length;
    const kind = type === "left" && idle ? "removed" : type;
    const text = t(`notice.${kind}${own ? ".you" : ""}`, { name, number: seat + 1 });
    // The note above the table says that the player's own seat is held.
    if (TOASTED.includes(inLobby ? kind : type) && !(own && type === "away")) toast(text);
    else announce(text);
    if (type === "sat") sound("call");
  }
}

/**
 * @param {RoomState} room
 * @param {HTMLElement} felt
 */
export function markSeats(room, felt) {
  room.players.forEach((player, seat) => {
    const zone = seat !== room.seat && zoneOf(felt, room, seat);
    if (!zone) return;
    const absence = absenceOf(player);
    setAttribute(zone, "data-absence", absence && t(`absence.${absence}`));
    zone.toggleAttribute(
      "data-thinking",
      felt.dataset.phase === "waiting" && room.view?.to_move === seat,
    );
  });
}
