/** Who sits where, as a list: before sitting down, in the lobby and during a game. */

import { faceOf } from "../board/faces.js";
import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { levelName, NAMED, tableName } from "../i18n/names.js";
import { SWITCHES } from "../store/tables.js";
import { absenceOf, faceFor, namesOf } from "./people.js";

/** @import { RoomState } from "../connection/types.js" */
/** @import { Child } from "../dom.js" */

const UNNAMED = SWITCHES.filter((name) => !NAMED.includes(name));

/** All that was chosen for the table, in a line. @param {RoomState} room */
export function rulesLine({ rules, clock, fool_defends_first }) {
  const words = [
    tableName(rules),
    ...UNNAMED.filter((name) => rules[name]).map((name) => t(`setting.${name}`)),
    fool_defends_first && t("setting.escaped_leads"),
    clock && t("room.clock", { count: clock }),
  ];
  return el("p", { class: "muted rules" }, words.filter(Boolean).join(" · "));
}

/**
 * @param {RoomState} room
 * @param {(seat: number) => Child} [beside] What else goes in a seat's row.
 */
export function roster(room, beside) {
  const { players, rules, phase } = room;
  const names = namesOf(room);
  const rows = players.map((player, seat) => {
    const absence = absenceOf(player);
    const notes = [
      seat === room.seat && t("roster.you"),
      seat === room.host && phase === "lobby" && t("roster.host"),
      player?.id === null && t("roster.computer", { level: levelName(player.level ?? "") }),
      rules.teams && t("roster.pair", { number: (seat % 2) + 1 }),
      absence && t(`absence.${absence}`),
    ];
    const name = player ? (player.name ?? names[seat]) : t("roster.empty");
    return el(
      "li",
      {
        "data-empty": !player,
        "data-absent": absence !== null,
        "data-pair": rules.teams && seat % 2,
      },
      player ? faceOf({ face: faceFor(player), name, seat }) : el("span", { class: "face" }),
      el(
        "span",
        { class: "who" },
        el("bdi", {}, name),
        " ",
        el("small", { class: "muted" }, notes.filter(Boolean).join(" · ")),
      ),
      beside?.(seat),
    );
  });
  return el("ol", { class: "roster", "aria-label": t("roster.title") }, ...rows);
}
