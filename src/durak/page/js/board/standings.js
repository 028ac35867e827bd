/** How a game of three or more ended: who is the fool, and the order of going out. */

import { el } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { faceOf, moodAtEnd } from "./faces.js";

/** @import { View } from "../connection/types.js" */

/**
 * @param {View} view
 * @param {number[]} fools
 * @param {string[]} names
 */
function foolSentence({ seat, hand_sizes }, fools, names) {
  const name = new Intl.ListFormat(language()).format(fools.map((fool) => names[fool]));
  const mine = fools.includes(seat);
  if (!fools.length) return t("seats.end.drawn");
  if (fools.length > 1) return t(mine ? "seats.end.youFools" : "seats.end.fools", { name });
  return t(mine ? "seats.end.youFool" : "end.escapedDetail", { name, count: hand_sizes[fools[0]] });
}

/**
 * @param {View} view Of a finished game.
 * @param {string[]} names By seat.
 * @param {(string | null)[]} faces
 */
export function standings(view, names, faces) {
  const { out, outcome } = view;
  const [fools, drawn] = [outcome?.fools ?? [], outcome?.drawn ?? []];
  // Those who share a draw have no order among them.
  const placed = out.filter((seat) => !drawn.includes(seat));
  const seats = [...new Set([...placed, ...drawn, ...fools])];
  /** In teams, someone who went out early has a place and may still be a fool. @param {number} seat */
  const labels = (seat) =>
    [placed.indexOf(seat) + 1, drawn.includes(seat) && t("seats.drawn")].filter(Boolean);
  const items = seats.map((seat) =>
    el(
      "li",
      { class: fools.includes(seat) && "fool", "data-own": seat === view.seat },
      faceOf({
        face: faces[seat],
        name: names[seat],
        seat,
        mood: moodAtEnd(seat, fools),
        fool: fools.includes(seat),
      }),
      el("bdi", {}, names[seat]),
      ...labels(seat).flatMap((label) => [" ", el("b", {}, label)]),
      // The cap says it to the eye.
      fools.includes(seat) && el("span", { class: "unseen" }, " ", t("seats.fool")),
    ),
  );
  const order = placed.map((seat) => names[seat]).join(", ");
  return {
    sentence: foolSentence(view, fools, names),
    list:
      placed.length > 0 &&
      el("ol", { class: "standings", "aria-label": t("seats.order") }, ...items),
    spoken: order && `${t("seats.order")}: ${order}.`,
  };
}
