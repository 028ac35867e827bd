/** Who sits where and who waits, as a list: before sitting down, in the lobby and afterwards. */

import { faceOf } from "../board/faces.js";
import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { levelName, NAMED, tableName } from "../i18n/names.js";
import { SWITCHES } from "../store/tables.js";
import { absenceOf, faceFor, hueOf, namesOf } from "./people.js";

/** @import { Member, RoomState, Seated } from "../connection/types.js" */
/** @import { Child } from "../dom.js" */

const UNNAMED = SWITCHES.filter((name) => !NAMED.includes(name));

/** @param {Pick<RoomState, "rules" | "clock" | "fool_defends_first">} setup */
export function rulesWords({ rules, clock, fool_defends_first }) {
  const words = [
    tableName(rules),
    ...UNNAMED.filter((name) => rules[name]).map((name) => t(`setting.${name}`)),
    fool_defends_first && t("setting.escaped_leads"),
    clock && t("room.clock", { count: clock }),
  ];
  return words.filter(Boolean).join(" · ");
}

/** All that was chosen for the table, in a line. @param {RoomState} room */
export const rulesLine = (room) => el("p", { class: "muted rules" }, rulesWords(room));

/**
 * @param {RoomState} room
 * @param {(one: Seated | Member, seat: number | null) => Child} [beside] What else goes in a row.
 */
export function roster(room, beside) {
  const { players, waiting, rules } = room;
  const names = namesOf(room);
  /** @type {(one: Seated | Member | null, seat: number | null) => HTMLElement} */
  const row = (one, seat) => {
    const absence = absenceOf(one);
    const pair = rules.teams && seat !== null && seat % 2;
    const notes = [
      one?.name && one.id === room.player && t("roster.you"),
      one?.id === room.host_id && t("roster.host"),
      one?.id === null &&
        t("roster.computer", { level: levelName(players[seat ?? 0]?.level ?? "") }),
      pair !== false && t("roster.pair", { number: pair + 1 }),
      absence && t(`roster.${absence}`),
    ];
    const name = one ? (one.name ?? names[seat ?? 0]) : t("roster.empty");
    return el(
      "li",
      { "data-empty": !one, "data-absent": absence !== null, "data-pair": pair },
      one
        ? faceOf({ face: faceFor(one), name, seat: seat ?? hueOf(one.id ?? 0) })
        : el("span", { class: "face" }),
      el(
        "span",
        { class: "who" },
        el("bdi", {}, name),
        " ",
        el("small", { class: "muted" }, notes.filter(Boolean).join(" · ")),
      ),
      one && beside?.(one, seat),
    );
  };
  const queue = waiting.map((one) => row(one, null));
  return el(
    "div",
    {},
    el("ol", { class: "roster", "aria-label": t("roster.title") }, ...players.map(row)),
    queue.length > 0 && el("h3", { class: "queue" }, t("roster.waiting")),
    queue.length > 0 && el("ol", { class: "roster", "aria-label": t("roster.waiting") }, ...queue),
  );
}
