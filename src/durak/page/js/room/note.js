/** The note that asks something of the player: above a room's table, and in a screen that covers it. */

import { button, byId, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { announce } from "../ui/dialog.js";
import { currentAddress, retreat } from "../ui/trail.js";
import { namesOf, overdueSeat, rematchAnswers } from "./people.js";
import { answerWords } from "./rematch.js";

/** @import { Visit } from "./visit.js" */
/** @typedef {{words: string, label: string, route?: string, body?: object}} Offer */

/**
 * Taking a seat back from Club, or handing another's to it.
 * @param {Visit} visit
 * @returns {Offer | null}
 */
function offerAtTable({ room, table, now }) {
  if (!room) return null;
  if (room.phase === "playing" && room.players[room.seat ?? -1]?.away) {
    return { words: t("room.held"), label: t("room.return"), route: "return" };
  }
  const seat = table.state.phase === "busy" ? null : overdueSeat(room, now() ?? -Infinity);
  if (seat === null) return null;
  const words = t(`room.overdue.${room.phase}`, { name: namesOf(room)[seat] });
  return { words, label: t(`room.handOver.${room.phase}`), route: "hand-over", body: { seat } };
}

/**
 * What else the table would show, if the player could see it.
 * @param {Visit} visit
 * @param {string | undefined} seenGame The one that was on the table when it was last in sight.
 * @returns {Offer | null}
 */
function offerInScreen({ room, lostFor }, seenGame) {
  if (lostFor) return { words: t(`door.${lostFor}`), label: t("action.close") };
  if (room?.phase === "playing" && room.game?.id !== seenGame) {
    return { words: t("room.dealt"), label: t("room.toTable") };
  }
  const asked = room?.players[room.seat ?? -1]?.rematch;
  if (room?.phase !== "over" || asked || !rematchAnswers(room).asking.length) return null;
  const body = { game: room.game?.id };
  return { words: answerWords(room, false), label: t("rematch.ask"), route: "rematch", body };
}

/** @returns {HTMLDialogElement | null} */
const openScreen = () => document.querySelector("dialog.screen[open]");

/** Goes back to the table, past any screens on the way. */
async function uncoverTable() {
  const screen = openScreen();
  if (!screen) return;
  await retreat(Infinity);
  screen.close();
}

/**
 * @param {Visit} visit
 * @param {HTMLElement} note
 * @returns {(offer: Offer | null) => boolean} Says whether the note has changed.
 */
function drawer(visit, note) {
  let shown = "";
  return (offer) => {
    const key = offer ? `${offer.words} ${JSON.stringify(offer.body)} ${language()}` : "";
    if (key === shown) return false;
    shown = key;
    note.hidden = !offer;
    if (!offer) return true;
    const { words, label, route, body } = offer;
    const press = () => Promise.all([route && visit.send(route, body), uncoverTable()]);
    const kind = route === "hand-over" ? "" : "primary";
    setChildren(note, el("div", { class: "note-text" }, words), button(label, press, kind));
    return true;
  };
}

/** @param {Visit} visit */
export function createNote(visit) {
  const inScreen = el("div", { class: "table-note" });
  const [drawAtTable, drawInScreen] = [drawer(visit, byId("note")), drawer(visit, inScreen)];
  /** @type {string | undefined} */
  let seenGame;
  return function draw() {
    const offer = offerAtTable(visit);
    if (drawAtTable(offer) && offer) announce(offer.words);
    // There is a moment with no screen between two of them, but the address has one throughout.
    if (!currentAddress().hash) seenGame = visit.room?.game?.id;
    const screen = openScreen();
    const unseen = screen && (offer ?? offerInScreen(visit, seenGame));
    drawInScreen(unseen);
    if (!unseen) inScreen.remove();
    else if (inScreen.parentElement !== screen) screen.firstElementChild?.after(inScreen);
  };
}
