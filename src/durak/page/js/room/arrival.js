/** Fetching the page of a room, when the address names one. */

import { loadSeats } from "../board/board.js";
import { byId, el } from "../dom.js";
import { loadStrings, t } from "../i18n/i18n.js";
import { loadCss, onDemand } from "../loader.js";
import { attempt } from "../ui/failure.js";

/** @param {string} name */
export function visitRoom(name) {
  const place = el("section", { id: "lobby" }, el("p", { role: "status" }, t("page.loading")));
  byId("game").before(place);
  return attempt(place, new AbortController().signal, async () => {
    const [{ openRoom }] = await Promise.all([
      onDemand(() => import("./page.js")),
      loadSeats(),
      ...["friends", "menu"].map(loadStrings),
      ...["screens", "menu", "friends", "room"].map(loadCss),
    ]);
    openRoom(name, place);
  });
}
