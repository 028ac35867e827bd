// Games with friends that ended while the player was away, and those that are yet to end.

import { el, setChildren, sleep } from "../../dom.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { collectEverywhere } from "../../room/history.js";
import { roomInAddress, roomLink } from "../../ui/address.js";

const BETWEEN_LOOKS_MS = 5000;

/** @param {string} room */
const stillPlayed = (room) =>
  el(
    "p",
    { class: "muted" },
    t("friends.unfinished"),
    " ",
    el("a", { href: roomLink(room) }, t("friends.back")),
  );

/**
 * Collects them, and goes on looking for as long as one is still being played.
 * @param {HTMLElement} place For word of those.
 * @param {() => unknown} collected Called after each look.
 * @param {AbortSignal} signal
 */
export async function awaitGames(place, collected, signal) {
  for (let shown = ""; !signal.aborted; await sleep(BETWEEN_LOOKS_MS, signal)) {
    const rooms = (await collectEverywhere()).filter((room) => room !== roomInAddress());
    collected();
    if (rooms.length) await loadStrings("friends");
    if (shown !== rooms.join()) setChildren(place, ...rooms.map(stillPlayed));
    shown = rooms.join();
    if (!rooms.length) return;
  }
}
