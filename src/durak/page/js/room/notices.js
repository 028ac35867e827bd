/** Telling what happens in a room besides the moves, and marking the seats of those who are gone. */

import { setAttribute } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { shortName } from "../i18n/words.js";
import { ownChoices } from "../store/rooms.js";
import { sound } from "../table/sound.js";
import { announce, frontDialog, toast } from "../ui/dialog.js";
import { ONLOOKERS_SIDE } from "./follow.js";
import { absenceOf, nameOf, namesInGame } from "./people.js";
import { rulesWords } from "./roster.js";

/** @import { Notice, RoomState, RoomUpdate } from "../connection/types.js" */

const PHRASE_MS = 4000;
/** The page shows the others where they belong, so those are only spoken. */
const TOASTED = ["timeout", "left", "away", "returned", "host", "gave_up", "setup"];
/** These ask nothing of anyone, or are shown in another way. */
const UNTOLD = ["phrase", "face", "code", "claimed", "refused", "closed"];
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
  return felt.querySelector(`.zone.${seat === (room.seat ?? ONLOOKERS_SIDE) ? "hand" : other}`);
}

/**
 * @param {RoomState} room
 * @param {Notice} notice
 * @param {HTMLElement} felt
 */
function tellPhrase(room, { seat, player, phrase }, felt) {
  if (ownChoices().phrases_muted && player !== room.player) return;
  const words = t(`phrase.${phrase}`);
  const said = t("room.says", { name: nameOf(room, player), phrase: words });
  const atTable = room.phase === "playing" && seat !== null && !frontDialog();
  const zone = atTable && zoneOf(felt, room, seat);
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
    const { type, seat, player } = notice;
    const own = player === update.player;
    if (type === "phrase") tellPhrase(update, notice, felt);
    if (UNTOLD.includes(type) || (own && !OWN_NEWS.includes(type))) continue;
    const name = nameOf(update, player) || shortName(notice.name);
    // With no game on, there is no seat for the computer to hold.
    const idle = seat === null || (update.phase !== "playing" && !update.events.length);
    const kind =
      type === "left" && idle ? "removed" : type === "sat" && seat === null ? "came" : type;
    const rules = type === "setup" && update.next && rulesWords(update.next);
    const params = { name, number: (seat ?? 0) + 1, rules };
    const text = t(`notice.${kind}${own ? ".you" : ""}`, params);
    const news = TOASTED.includes(inLobby ? kind : type) || (kind === "came" && !inLobby);
    // The note above the table says that the player's own seat is held, and the ending who gave up.
    const shown = (own && type === "away") || (type === "gave_up" && update.players.length === 2);
    if (news && !shown) toast(text);
    else announce(text);
    if (type === "sat") sound("call");
  }
}

/**
 * @param {RoomState} room
 * @param {HTMLElement} felt
 */
export function markSeats(room, felt) {
  const near = felt.querySelector(".zone.hand > .caption");
  if (near)
    setAttribute(near, "data-name", room.seat === null && namesInGame(room)[ONLOOKERS_SIDE]);
  if (room.seat !== null) near?.parentElement?.removeAttribute("data-absence");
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
