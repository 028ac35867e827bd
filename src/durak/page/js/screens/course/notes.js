// What a player who had watched the game so far would know of a lesson's position.

import { sceneOf } from "../../board/scene.js";
import { sortHand } from "../../cards.js";
import { el } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { cardLabels, isPartner, seatNames } from "../../i18n/words.js";
import { fold } from "../../ui/fields.js";

/** @import { Exercise } from "../../connection/types.js" */

/** The cards that the answer turns on, which are not on the table. @param {Exercise} exercise */
export function reminders({ view, gone, advice }) {
  const scene = sceneOf(view);
  /** @type {(key: string, cards: string[], name?: string) => HTMLElement} */
  const note = (key, cards, name) => el("p", {}, rich(key, { cards: cardLabels(cards), name }));
  const pickedUp = seatNames(scene).flatMap((name, seat) => {
    if (seat === view.seat || !view.known[seat].length) return [];
    const key = isPartner(scene, seat) ? "course.partnerTook" : "course.took";
    return note(key, view.known[seat], name);
  });
  const counted = advice === "spent_rank" ? "course.gone" : "course.trumpsGone";
  return [...pickedUp, gone.length > 0 && note(counted, gone)];
}

/** @param {import("../../ui/router.js").Screen} screen @param {Exercise} exercise */
export function discards(screen, { view: { discard, trump } }) {
  const cards = el("p", {}, cardLabels(sortHand(discard, trump, "suit")));
  return discard.length > 0 && fold(screen, "discards", t("course.discards"), cards);
}
