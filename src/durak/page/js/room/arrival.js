/** Fetching the page of a room, when the address names one. */

import { loadSeats } from "../board/board.js";
import { byId, el } from "../dom.js";
import { noFriendsLine } from "../home/offline.js";
import { loadStrings, t } from "../i18n/i18n.js";
import { hasServer, loadCss, onDemand } from "../loader.js";
import { homeLink } from "../ui/address.js";
import { attempt } from "../ui/failure.js";

/** @param {string} name */
export function visitRoom(name) {
  const place = el("section", { id: "lobby" }, el("p", { role: "status" }, t("page.loading")));
  byId("game").before(place);
  if (!hasServer) {
    const home = el("a", { class: "button primary", href: homeLink() }, t("device.home"));
    document.body.classList.add("no-room");
    document.body.dataset.phase = "idle";
    return place.replaceChildren(el("div", { class: "welcome" }, noFriendsLine(), home));
  }
  return attempt(place, new AbortController().signal, async () => {
    const [{ openRoom }] = await Promise.all([
      onDemand(() => import("./page.js")),
      loadSeats(),
      ...["friends", "menu"].map(loadStrings),
      ...["screens", "menu", "friends", "roster", "room"].map(loadCss),
    ]);
    openRoom(name, place);
  });
}
