/** The card counter: what a perfect memory would know at the moment that the table shows. */

import { isLarger, sortHand } from "../cards.js";
import { byId, el, setAttribute, setChildren } from "../dom.js";
import { language, loadStrings, t } from "../i18n/i18n.js";
import { cardLabels, seatNames } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { connection, inProgress } from "./game.js";
import { mainTable } from "./main-table.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { CardCount } from "../connection/types.js" */

/**
 * @param {CardCount} count
 * @param {Scene} scene
 */
function countLines({ unseen_trumps, known, known_by_seat, discard, opponent_hand }, scene) {
  /** @param {string} words */
  const muted = (words) => el("span", { class: "muted" }, `${words} `);
  /** @type {(title: string, cards: string[]) => (Node | string)[]} */
  const listed = (title, cards) => [
    muted(title),
    // The highest come first, so that a line cut short loses only what matters least.
    cardLabels(sortHand(cards, scene.trump, "rank").reverse()),
    " ",
  ];
  /**
   * An empty list has a sentence of its own: that no card is known does not mean that none is held.
   * @type {(name: string, cards: string[]) => HTMLElement}
   */
  const line = (name, cards) =>
    el(
      "span",
      { "data-count": name },
      ...(cards.length ? listed(t(`count.${name}`), cards) : [muted(t(`count.${name}.none`))]),
    );
  const bySeat = seatNames(scene).flatMap((name, seat) =>
    seat !== scene.seat && known_by_seat?.[seat].length
      ? listed(`${name}:`, known_by_seat[seat])
      : [],
  );
  const others = bySeat.length
    ? el("span", { "data-count": "known" }, ...bySeat)
    : line("others", []);
  const opponent = opponent_hand ? line("hand", opponent_hand) : line("known", known);
  return [
    line("trumps", unseen_trumps),
    isLarger(scene) ? others : opponent,
    line("discard", discard),
  ];
}

/** The moment that was last asked about, and whether its count is what shows. */
const asked = { game: "", key: "", shown: false };

export async function drawCounter() {
  const table = mainTable();
  const { session, guide, phase, scene, ply } = table.state;
  const [panel, lines] = [byId("counter"), byId("counted")];
  panel.hidden = !setting("counter") || guide !== null || !inProgress();
  const game = panel.hidden ? "" : `${session?.reply.game.id} ${language()}`;
  if (game !== asked.game) {
    Object.assign(asked, { game, key: "", shown: false });
    setChildren(lines, t("counter.title"));
  }
  if (panel.hidden || !session) return;
  const key = `${session.reply.token} ${ply}`;
  // Dimmed while the play has gone on beyond it.
  setAttribute(lines, "aria-busy", (key !== asked.key || !asked.shown) && "true");
  if (phase !== "your-move" || key === asked.key) return;
  Object.assign(asked, { key, shown: false });
  const signal = table.turnSignal();
  try {
    const count = await connection.count(session.reply, ply, signal);
    await loadStrings("counter");
    if (key !== asked.key) return;
    asked.shown = true;
    setChildren(lines, ...countLines(count, scene));
    lines.removeAttribute("aria-busy");
  } catch {
    if (key !== asked.key) return;
    if (signal.aborted) asked.key = "";
    else setChildren(lines, t("counter.failed"));
  }
}
