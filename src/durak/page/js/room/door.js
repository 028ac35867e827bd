/** What someone without a seat sees: an invitation to sit down, or why they cannot. */

import { button, el } from "../dom.js";
import { has, language, t } from "../i18n/i18n.js";
import { setSettings } from "../store/settings.js";
import { homeLink } from "../ui/address.js";
import { problemText } from "../ui/failure.js";
import { nameForm } from "./name-form.js";
import { nameOf } from "./people.js";
import { roster, rulesLine } from "./roster.js";

/** @import { Child } from "../dom.js" */

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) =>
  el(
    "div",
    { class: "lobby-card" },
    el("h2", { id: "lobby-title", tabindex: -1 }, title),
    ...children,
  );

const returning = () => button(t("door.haveSeat"), () => location.assign("#code="), "quiet link");

/**
 * @param {import("../connection/types.js").RoomState} room
 * @param {(name: string) => Promise<unknown>} sit
 */
export function joinCard(room, sit) {
  const other = language() === "en" ? "ru" : "en";
  const switcher = button(
    t("start.otherLanguage"),
    () => setSettings({ language: other }),
    "quiet link",
  );
  switcher.lang = other;
  const waits = room.phase === "playing" || room.players.every((player) => player?.name);
  return card(
    t("door.invites", { name: nameOf(room, room.host_id) }),
    rulesLine(room),
    waits && el("p", {}, t(room.phase === "playing" ? "door.playing" : "door.queue")),
    nameForm(t("door.sit"), sit),
    returning(),
    roster(room),
    switcher,
  );
}

/** After these, another look may find a seat. */
const WORTH_A_LOOK = ["room_full", "removed", "bad_key", "seat_moved", "not_approved"];

/**
 * @param {any} error
 * @param {() => unknown} lookAgain
 */
export function closedCard(error, lookAgain) {
  const { code } = error;
  const worded = has(`door.${code}.text`);
  /** @type {(key: string, hash: string, kind?: string) => HTMLElement} */
  const exit = (key, hash, kind) => button(t(key), () => location.assign(homeLink(hash)), kind);
  return card(
    t(worded ? `door.${code}` : "door.unavailable"),
    el("p", {}, worded ? t(`door.${code}.text`) : problemText(error)),
    !worded && button(t("action.tryAgain"), lookAgain, "primary"),
    worded && exit("door.ownTable", "#friends", "primary"),
    exit("door.computer", ""),
    WORTH_A_LOOK.includes(code) && button(t("door.lookAgain"), lookAgain, "quiet link"),
    ["room_full", "seat_moved"].includes(code) && returning(),
  );
}
