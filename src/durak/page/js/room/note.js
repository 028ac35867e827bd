/** The note that asks something of the player: above a room's table, and in a screen that covers it. */

import { button, byId, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { announce, ask } from "../ui/dialog.js";
import { currentAddress, retreat } from "../ui/trail.js";
import { listOf, nameOf, namesOf, overdueSeats, rematchAnswers, selfIn } from "./people.js";
import { answerWords, askLabel } from "./rematch.js";

/** @import { Visit } from "./visit.js" */
/** @import { OpenClaim, RoomState } from "../connection/types.js" */
/**
 * @typedef {object} Offer
 * @property {string} words
 * @property {string} [label] Of its button, if it has one.
 * @property {string} [about] Whatever else tells it from an offer with the same words.
 * @property {() => unknown} [act] Unless it asks a question, the table is uncovered as well.
 * @property {"asks" | "plain"} [kind]
 */

/** @param {Visit} visit @param {string} name @param {OpenClaim} claim */
async function answerClaim(visit, name, { player, number }) {
  const approve = await ask({
    title: t("claim.title", { name }),
    text: t("claim.text", { name, number }),
    choices: [
      { value: true, label: t("claim.approve"), kind: "primary" },
      { value: false, label: t("claim.refuse"), kind: "danger" },
    ],
  });
  if (approve !== null) await visit.send("answer-claim", { player, number, approve });
}

/**
 * Answering a claim, taking a seat back from Club, or handing others' to it.
 * @param {Visit} visit
 * @returns {Offer | null}
 */
function offerAtTable(visit) {
  const { room, table, send } = visit;
  if (!room) return null;
  const now = visit.now();
  const claim = room.claims.find(({ until }) => until > (now ?? Infinity));
  if (claim) {
    const name = nameOf(room, claim.player);
    const act = () => answerClaim(visit, name, claim);
    const words = t("claim.note", { name });
    return { words, label: t("claim.answer"), about: claim.number, act, kind: "asks" };
  }
  const own = room.players[room.seat ?? -1];
  if (room.phase === "playing" && selfIn(room)?.away && !own?.gave_up) {
    const words = t(own ? "room.held" : "room.outOfQueue");
    return { words, label: t("room.return"), act: () => send("return") };
  }
  const seats = table.state.phase === "busy" ? [] : overdueSeats(room, now ?? -Infinity);
  if (!seats.length) return null;
  const name = listOf(seats.map((seat) => namesOf(room)[seat]));
  const words = t(`room.overdue.${room.phase}${seats.length > 1 ? ".several" : ""}`, { name });
  async function act() {
    for (const seat of seats)
      if (visit.room?.phase === room?.phase) await send("hand-over", { seat });
  }
  return { words, label: t(`room.handOver.${room.phase}`), act, kind: "plain" };
}

/**
 * Why the player has no cards to play.
 * @param {RoomState | null} room
 * @returns {Offer | null}
 */
function standingBy(room) {
  if (room?.phase !== "playing") return null;
  if (room.seat !== null)
    return room.players[room.seat]?.gave_up ? { words: t("room.gaveUp") } : null;
  const queue = room.waiting.filter(
    ({ id, away, connected }) => id === room.player || (connected && !away),
  );
  const number = queue.findIndex(({ id }) => id === room.player) + 1;
  return { words: t(number > 1 ? "room.watching" : "room.watching.next", { number }) };
}

/**
 * What else the table would show, if the player could see it.
 * @param {Visit} visit
 * @param {string | undefined} seenGame The one that was on the table when it was last in sight.
 * @returns {Offer | null}
 */
function offerInScreen({ room, lostFor, send }, seenGame) {
  if (lostFor) return { words: t(`door.${lostFor}`), label: t("action.close") };
  if (room?.phase === "playing" && room.game?.id !== seenGame) {
    return { words: t("room.dealt"), label: t("room.toTable") };
  }
  // Nobody waits for an answer from someone who had no seat.
  const asked = room?.players[room.seat ?? -1]?.rematch ?? true;
  if (room?.phase !== "over" || asked || !rematchAnswers(room).asking.length) return null;
  const about = room.game?.id;
  const act = () => send("rematch", { game: about });
  return { words: answerWords(room, false), label: askLabel(room), about, act };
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
 * @param {HTMLElement} note
 * @returns {(offer: Offer | null) => boolean} Says whether the note has changed.
 */
function drawer(note) {
  let shown = "";
  return (offer) => {
    const key = offer ? `${offer.words} ${offer.about} ${language()}` : "";
    if (key === shown) return false;
    shown = key;
    note.hidden = !offer;
    if (!offer) return true;
    const { words, label, act, kind } = offer;
    const press = () => Promise.all([act?.(), kind !== "asks" && uncoverTable()]);
    const pressed = label && button(label, press, kind === "plain" ? "" : "primary");
    setChildren(note, el("div", { class: "note-text" }, words), pressed);
    return true;
  };
}

/** @param {Visit} visit */
export function createNote(visit) {
  const inScreen = el("div", { class: "table-note" });
  const [drawAtTable, drawInScreen] = [drawer(byId("note")), drawer(inScreen)];
  /** @type {string | undefined} */
  let seenGame;
  return function draw() {
    const offer = offerAtTable(visit);
    const shown = offer ?? standingBy(visit.room);
    if (drawAtTable(shown) && shown) announce(shown.words);
    // There is a moment with no screen between two of them, but the address has one throughout.
    if (!currentAddress().hash) seenGame = visit.room?.game?.id;
    const screen = openScreen();
    const unseen = screen && (offer ?? offerInScreen(visit, seenGame));
    drawInScreen(unseen);
    if (!unseen) inScreen.remove();
    else if (inScreen.parentElement !== screen) screen.firstElementChild?.after(inScreen);
  };
}
