/** The game in progress as text: the table now, every move so far, and the deal's fingerprint. */

import { isLarger } from "../../cards.js";
import { el, setChildren } from "../../dom.js";
import { mainTable, watchTable } from "../../home/main-table.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { loadCss } from "../../loader.js";

/** @import { Scene } from "../../board/scene.js" */
/** @import { Game } from "../../home/saved.js" */

/**
 * @param {Game} session
 * @param {Scene} scene
 * @param {number} shown How many moves the table has shown.
 */
function moveList({ reply: { view }, pending, bouts }, scene, shown) {
  const moves = [...view.history, ...(pending ? [pending] : [])].slice(0, shown);
  if (!moves.length) return el("p", { class: "muted" }, t("gameLog.noMoves"));
  const names = mainTable().names();
  const starts = new Set([0, ...bouts]);
  const list = el("ol", { class: "move-log" });
  let taking = false;
  moves.forEach((move, ply) => {
    if (starts.has(ply)) list.append(el("li"));
    taking = move === "take" || (taking && !starts.has(ply));
    const who = el("span", { class: "muted" }, `${names[view.movers[ply] ?? view.seat]}: `);
    const passing = move === "done" && isLarger(scene);
    const what = passing ? t("part.pass") : moveLabel(move, { taking, hands: scene.hands });
    list.lastElementChild?.append(el("span", {}, who, what, "."), " ");
  });
  return list;
}

/**
 * @param {Game} session
 * @param {boolean} over
 */
function fingerprint({ witness: { commitment }, reply: { ending } }, over) {
  /** @type {(key: string, text: string) => HTMLElement} */
  const line = (key, text) =>
    el("p", { class: "muted fingerprint" }, `${t(key)} `, el("code", {}, text));
  if (!commitment) return [];
  const revealed = over && line("gameLog.revealed", `${ending?.salt}:${ending?.deal}`);
  return [line("gameLog.commitment", commitment), revealed];
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("log"), loadCss("menu")]);
  screen.setTitle(t("gameLog.title"));
  const content = el("div", { class: "stack" });

  function draw() {
    const { state, sentences } = mainTable();
    const { session, scene, ply, phase } = state;
    const table = el("div", {}, ...sentences().map((sentence) => el("p", {}, sentence)));
    const moves = session && [el("h3", {}, t("gameLog.moves")), moveList(session, scene, ply)];
    const deal = session && fingerprint(session, phase === "over");
    setChildren(content, table, ...(moves ?? []), ...(deal ?? []));
  }
  screen.body.append(content);
  watchTable(draw, screen.signal);
  draw();
}
