/** From a link to a seat: looking at the room, sitting down, bringing a seat, or being told why not. */

import { askRoom, isClosed, isSetback, keepsGames } from "../connection/rooms.js";
import { byId, setChildren } from "../dom.js";
import { onLanguage, t } from "../i18n/i18n.js";
import { getSeat } from "../store/rooms.js";
import { roomLink } from "../ui/address.js";
import { ask, toast } from "../ui/dialog.js";
import { currentAddress, replaceAddress } from "../ui/trail.js";
import { closedCard, joinCard } from "./door.js";
import { ownFace } from "./face-picker.js";
import { collectGames } from "./history.js";
import { everyone, nameOf } from "./people.js";
import { pendingCard, returningCard } from "./returning.js";
import { dropSeat, holdSeat, restoreSeat } from "./seat.js";

/** @import { RoomState } from "../connection/types.js" */

const BETWEEN_LOOKS_MS = 3000;
/** In the address of the card for bringing a seat here, with the code if the link has one. */
const RETURNING = /^#code=(\d*)/;

const randomSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

const codeInAddress = () => currentAddress().hash.match(RETURNING)?.[1];

/**
 * @param {string} name The room's.
 * @param {import("./visit.js").Visit} visit
 * @param {HTMLElement} place
 */
export function enter(name, visit, place) {
  /** @type {(() => HTMLElement) | null} */
  let showing = null;
  let showingCode = "";
  /** @type {((room: RoomState) => void) | null} */
  let refresh = null;
  let timer = 0;
  let looks = 0;
  let inside = false;

  /** @param {() => HTMLElement} card @param {string} code Which card it is. */
  function show(card, code) {
    [showing, showingCode] = [card, code];
    visit.table.update({ phase: "idle" });
    setChildren(place, card());
    const field = place.querySelector("input");
    (field && code !== "returning" ? field : byId("lobby-title")).focus({ preventScroll: true });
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
    inside = false;
    const { claim, key } = getSeat(name) ?? {};
    const pending = claim && error.code === "claim_pending";
    const code = claim && error.code === "bad_key" ? "not_approved" : error.code;
    if (isClosed(error)) giveUpSeat(error);
    // A code brings a seat back to the browser that it once left.
    if (key && !getSeat(name) && codeInAddress() !== undefined) return void look();
    // A server that is restarting is waited for, with no need to press anything.
    if (isSetback(error) || pending) timer = setTimeout(look, BETWEEN_LOOKS_MS);
    if (code === showingCode || (isSetback(error) && showingCode === "returning")) return;
    if (pending) show(() => pendingCard(claim, cancelClaim), code);
    else show(() => closedCard(claim ? { ...error, code } : error, lookAgain), code);
  }

  /**
   * Asks for a key. After a lost answer, the same request gets the same one.
   * @param {string} route
   * @param {object} body
   * @param {string} [claimed] The name of the person whose seat is asked for.
   */
  async function askForKey(route, body, claimed) {
    // Another tab may have got one while this one showed the form.
    if (getSeat(name)?.key) return look();
    const secret = getSeat(name)?.attempt ?? randomSecret();
    holdSeat(name, { attempt: secret });
    try {
      const sent = { ...body, attempt: `${secret}-${route}` };
      const { key, number } = await askRoom({ room: name }, route, { body: sent });
      const claim = claimed ? { name: claimed, number } : undefined;
      holdSeat(name, { key, claim, attempt: undefined });
    } catch (error) {
      if (!isClosed(error) && Object(error).code !== "room_full") throw error;
      dropSeat(name);
      return refuse(error);
    }
    replaceAddress(roomLink(name));
    await look();
  }

  /** @type {(room: RoomState, player: number) => Promise<void>} */
  const claim = (room, player) => askForKey("claims", { player }, nameOf(room, player));

  function cancelClaim() {
    dropSeat(name);
    return lookAgain();
  }

  /** @param {string} typed */
  async function sit(typed) {
    /** @type {RoomState} */
    const room = await askRoom({ room: name }, "").catch((error) => {
      if (isClosed(error)) refuse(error);
      throw error;
    });
    const namesake = everyone(room).find(
      (one) => !one.connected && one.name.toLowerCase() === typed.toLowerCase(),
    );
    // After a lost answer, the namesake may be this browser's own.
    if (namesake && !getSeat(name)?.attempt) {
      const same = await ask({
        title: t("door.namesake", { name: typed }),
        text: t("door.namesake.text"),
        choices: [
          { value: true, label: t("door.namesake.same"), kind: "primary" },
          { value: false, label: t("door.namesake.other") },
        ],
      });
      if (same === null) return false;
      if (same) return claim(room, namesake.id);
    }
    return askForKey("seats", { name: typed, face: ownFace(), wait: true });
  }

  /** @param {RoomState} room @param {string} code */
  function showReturning(room, code) {
    // Who has lost their connection changes, and only they can be asked for.
    timer = setTimeout(look, BETWEEN_LOOKS_MS);
    if (showingCode === "returning") return refresh?.(room);
    const ways = {
      useCode: (/** @type {string} */ typed) => askForKey("use-code", { code: typed }),
      claim: (/** @type {number} */ player) => claim(room, player),
      back: () => location.replace("#"),
    };
    show(() => {
      const { element, redraw } = returningCard(room, code, ways);
      refresh = redraw;
      return element;
    }, "returning");
  }

  async function look() {
    clearTimeout(timer);
    const mine = ++looks;
    const { key, claim: claimed } = getSeat(name) ?? {};
    /** @type {RoomState} */
    let room;
    try {
      room = await askRoom({ room: name, key }, "");
    } catch (error) {
      return mine === looks ? refuse(error) : undefined;
    }
    if (mine !== looks) return;
    const code = codeInAddress();
    if (key) {
      [showing, showingCode, inside] = [null, "", true];
      if (claimed) holdSeat(name, { claim: undefined });
      declineCode();
      visit.begin({ room: name, key }, room, refuse);
    } else if (code === undefined) show(() => joinCard(room, sit), "join");
    else showReturning(room, code);
  }

  function lookAgain() {
    showingCode = "";
    return look();
  }

  function declineCode() {
    if (codeInAddress()) toast(t("returning.hasSeat"));
    if (codeInAddress() !== undefined) replaceAddress(roomLink(name));
  }

  addEventListener("hashchange", ({ oldURL, newURL }) => {
    if (inside) declineCode();
    else if ([oldURL, newURL].some((url) => RETURNING.test(new URL(url).hash))) lookAgain();
  });
  onLanguage(() => showing && show(showing, showingCode));
  restoreSeat(name);
  look();
}
