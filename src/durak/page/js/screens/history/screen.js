// Finished games, and the ways to bring games in and take them out.

import { el } from "../../dom.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { onDemand } from "../../loader.js";
import { namesAfter, SECRET } from "../../store/entries.js";
import { loadArea } from "../study.js";
import { backupPart } from "./backup.js";
import { gameList } from "./list.js";
import { opener } from "./opener.js";

/** `#history=backup` opens with Export and import unfolded.
 * @param {import("../../ui/router.js").Screen} screen @param {string} [part] */
export async function open(screen, part) {
  // The menu's words name the settings that an import would change.
  await Promise.all([loadArea("history"), loadStrings("menu")]);
  screen.setTitle(t("history.title"));
  screen.setSize("wide");
  const games = el("div", { class: "history-games" });
  const awaited = el("div", { "aria-live": "polite" });
  let listed = 0;
  function list() {
    listed = namesAfter("result.").length;
    games.replaceChildren(awaited, ...gameList(screen));
  }
  const listIfMore = () => namesAfter("result.").length > listed && list();
  list();
  const backup = await backupPart(screen, list);
  if (part === "backup") backup.open = true;
  screen.body.append(el("div", { class: "history" }, el("div", {}, opener(screen), backup), games));
  if (!namesAfter(SECRET).length) return;
  // If this fails, the next visit finds them.
  onDemand(() => import("./from-rooms.js"))
    .then(({ awaitGames }) => awaitGames(awaited, listIfMore, screen.signal))
    .catch(() => {});
}
