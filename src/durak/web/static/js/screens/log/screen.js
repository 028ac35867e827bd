/** The game in progress as text: the table now, every move so far, and the deal's fingerprint. */

import { loadStrings, t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { describeTable } from "../../table/describe.js";
import { state } from "../../table/state.js";
import { el, loadCss } from "../../ui/dom.js";

/** @import { Session } from "../../table/saved.js" */

const MOVE_EVENTS = ["attack", "defend", "transfer", "take", "done"];

/** @param {Session} session */
function moveList({ reply: { view }, pause }) {
  const unshown = pause?.events.filter((event) => MOVE_EVENTS.includes(event.type)).length ?? 0;
  const moves = view.history.slice(0, view.history.length - unshown);
  if (!moves.length) return el("p", { class: "muted" }, t("log.noMoves"));
  const list = el("ol", { class: "move-log" });
  moves.forEach((move, i) => {
    if (i === 0 || moves[i - 1] === "done") list.append(el("li"));
    const who = t(view.movers[i] === view.seat ? "seat.you" : "seat.computer");
    const entry = el("span", {}, el("span", { class: "muted" }, `${who}: `), moveLabel(move), ".");
    list.lastElementChild?.append(entry, " ");
  });
  return list;
}

/** @param {Session} session */
function fingerprint({ witness: { commitment }, reply: { ending } }) {
  /** @type {(key: string, text: string) => HTMLElement} */
  const line = (key, text) =>
    el("p", { class: "muted fingerprint" }, `${t(key)} `, el("code", {}, text));
  if (!commitment) return [];
  const revealed =
    state.phase === "over" && line("log.revealed", `${ending?.salt}:${ending?.deal}`);
  return [line("log.commitment", commitment), revealed];
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu")]);
  screen.setTitle(t("menu.log"));
  const { session } = state;
  const table = el("div", {}, ...describeTable().map((sentence) => el("p", {}, sentence)));
  const game = session
    ? [el("h3", {}, t("log.moves")), moveList(session), ...fingerprint(session)]
    : [];
  screen.body.append(el("div", { class: "stack" }, table, ...game));
}
