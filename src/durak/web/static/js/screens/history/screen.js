// Finished games, and the ways to bring games in and take them out.

import { loadStrings, t } from "../../i18n/i18n.js";
import { el } from "../../ui/dom.js";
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
  const list = () => games.replaceChildren(...gameList(screen));
  list();
  const backup = await backupPart(screen, list);
  if (part === "backup") backup.open = true;
  screen.body.append(el("div", { class: "history" }, el("div", {}, opener(screen), backup), games));
}
