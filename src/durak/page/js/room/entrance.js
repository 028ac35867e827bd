/** From a link to a seat: looking at the room, sitting down, or being told why not. */

import { askRoom, isClosed, isSetback, keepsGames } from "../connection/rooms.js";
import { byId, setChildren } from "../dom.js";
import { onLanguage, t } from "../i18n/i18n.js";
import { getSeat } from "../store/rooms.js";
import { toast } from "../ui/dialog.js";
import { closedCard, joinCard } from "./door.js";
import { collectGames } from "./history.js";
import { dropSeat, holdSeat, restoreSeat } from "./seat.js";

/** @import { RoomState } from "../connection/types.js" */

const BETWEEN_LOOKS_MS = 3000;
const TOO_LATE = ["room_full", "room_started"];

const randomSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/**
 * @param {string} name The room's.
 * @param {import("./visit.js").Visit} visit
 * @param {HTMLElement} place
 */
export function enter(name, visit, place) {
  /** @type {(() => HTMLElement) | null} */
  let showing = null;
  let showingCode = "";
  let timer = 0;
  let looks = 0;

  /** @param {() => HTMLElement} card @param {string} [code] Why there is no seat. */
  function show(card, code = "") {
    [showing, showingCode] = [card, code];
    visit.table.update({ phase: "idle" });
    setChildren(place, card());
    (place.querySelector("input") ?? byId("lobby-title")).focus({ preventScroll: true });
  }

  /** The key is the only way to the games that ended there, so it goes only once they are in.
   * @param {unknown} error */
  async function giveUpSeat(error) {
    const key = getSeat(name)?.key;
    if (!key || !keepsGames(error)) return dropSeat(name);
    const found = await collectGames({ room: name, key });
    if (found?.games.length) toast(t("door.collected"));
    if (!getSeat(name)) dropSeat(name);
  }

  /** @param {any} error */
  function refuse(error) {
    if (isClosed(error)) giveUpSeat(error);
    // A server that is restarting is waited for, with no need to press anything.
    if (isSetback(error)) timer = setTimeout(look, BETWEEN_LOOKS_MS);
    if (error.code !== showingCode) show(() => closedCard(error, lookAgain), error.code);
  }

  /** @param {string} player */
  async function sit(player) {
    // Another tab may have sat down while this one showed the form.
    if (getSeat(name)?.key) return look();
    const attempt = getSeat(name)?.attempt ?? randomSecret();
    holdSeat(name, { attempt });
    try {
      const { key } = await askRoom({ room: name }, "seats", { body: { name: player, attempt } });
      holdSeat(name, { key, attempt: undefined });
    } catch (error) {
      if (!isClosed(error) && !TOO_LATE.includes(Object(error).code)) throw error;
      dropSeat(name);
      return refuse(error);
    }
    await look();
  }

  async function look() {
    clearTimeout(timer);
    const mine = ++looks;
    const { key, attempt } = getSeat(name) ?? {};
    /** @type {RoomState} */
    let room;
    try {
      room = await askRoom({ room: name, key }, "");
    } catch (error) {
      return mine === looks ? refuse(error) : undefined;
    }
    if (mine !== looks) return;
    if (key) {
      [showing, showingCode] = [null, ""];
      return visit.begin({ room: name, key }, room, refuse);
    }
    const full = room.players.every((player) => player?.name);
    // After a lost answer the seat may be this player's already, and asking again finds that out.
    if (attempt || (room.phase === "lobby" && !full)) show(() => joinCard(room, sit));
    else refuse({ code: room.phase === "lobby" ? "room_full" : "room_started" });
  }

  function lookAgain() {
    showingCode = "";
    return look();
  }

  onLanguage(() => showing && show(showing, showingCode));
  restoreSeat(name);
  look();
}
