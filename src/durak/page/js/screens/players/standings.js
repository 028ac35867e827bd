/** A table's standings, and the games that have been played at it. */

import { askRoom } from "../../connection/rooms.js";
import { el } from "../../dom.js";
import { language, t } from "../../i18n/i18n.js";
import { tableName } from "../../i18n/names.js";
import { tellApart } from "../../i18n/namesakes.js";
import { shortName } from "../../i18n/words.js";
import { pack } from "../../store/link.js";
import { toast } from "../../ui/dialog.js";
import { problemText } from "../../ui/failure.js";
import { dateText } from "../../ui/figures.js";
import { go } from "../../ui/router.js";

/** @import { Access } from "../../connection/rooms.js" */
/** @import { PastGame, RoomState, Standing } from "../../connection/types.js" */

const COLUMNS = /** @type {const} */ (["games", "fools", "epaulettes"]);

/** @param {Standing[]} standings @param {number | null} own */
export function standingsTable(standings, own) {
  const names = tellApart(
    standings.map(({ name }) => shortName(name)),
    (row) => standings[row].id,
  );
  const heads = ["name", ...COLUMNS].map((key) => el("th", { scope: "col" }, t(`standing.${key}`)));
  const rows = standings.map((one, row) =>
    el(
      "tr",
      { "data-own": one.id === own },
      el("th", { scope: "row" }, el("bdi", {}, names[row])),
      ...COLUMNS.map((key) => el("td", { "data-none": !one[key] }, one[key])),
    ),
  );
  return el(
    "table",
    { class: "table-standings" },
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...rows),
  );
}

/** @param {PastGame} game */
function resultWords({ names, outcome: { fools } }) {
  if (!fools.length) return t("standing.draw");
  const who = fools.map((seat) => shortName(names[seat] ?? t("standing.computer")));
  const name = new Intl.ListFormat(language()).format(who);
  return t(fools.length > 1 ? "standing.severalFools" : "standing.fool", { name });
}

/** @param {Access} access @param {number} number @param {AbortSignal} signal */
async function watch(access, number, signal) {
  try {
    /** @type {RoomState} */
    const { ending, seat } = await askRoom(access, `games/${number}`, { signal });
    const address = `${await pack(ending?.record ?? "")}~${seat ?? 0}`;
    if (!signal.aborted) await go("replay", address);
  } catch (error) {
    if (!signal.aborted) toast(problemText(error));
  }
}

/** @param {PastGame[]} games @param {Access} access @param {AbortSignal} signal */
export function pastGames(games, access, signal) {
  const rows = games.map((game) => {
    const { number, ended_at, rules } = game;
    const when = ended_at && dateText(ended_at * 1000);
    const about = [t("room.game", { number }), when, tableName(rules)].filter(Boolean).join(" · ");
    const onclick = () => watch(access, number, signal);
    const words = [el("span", {}, resultWords(game)), " ", el("small", { class: "muted" }, about)];
    return el("li", {}, el("button", { class: "button", type: "button", onclick }, ...words));
  });
  return el("ol", { class: "past-games" }, ...rows);
}
