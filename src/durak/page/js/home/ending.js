/** The panel that says how a game ended. */

import { largerTables } from "../board/board.js";
import { epaulettePicture } from "../board/epaulettes.js";
import { isLarger } from "../cards.js";
import { byId, el, setChildren } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { epauletteWords, keyAt } from "../i18n/words.js";
import { outcomeOf } from "../store/games.js";
import { announce } from "../ui/dialog.js";
import { dealHolds } from "./fairness.js";
import { mainTable } from "./main-table.js";

/** @import { Game } from "./saved.js" */

/**
 * @param {Game} session
 * @param {import("../board/scene.js").Scene} scene
 * @param {string[]} names
 * @param {string} [cause] At a larger table, who is the fool.
 */
function endingWords({ reply: { view, game } }, scene, names, cause) {
  const result = outcomeOf(view);
  const reason = view.outcome?.reason;
  const count = Math.max(...view.hand_sizes);
  const byCards =
    cause ?? t(keyAt(scene, `end.${result}Detail`), { count, name: names[1 - view.seat] });
  const conceded = reason === "resignation" && result !== "fool";
  const otherwise = t(conceded ? "room.end.conceded" : `end.${reason}`, {
    name: names[1 - view.seat],
  });
  const detail = reason === "cards" ? byCards : otherwise;
  const unscored = !scene.people && t("end.practice");
  const counted = game.scored ? game.assisted && t("end.assisted") : unscored;
  const title = t(view.rules.teams ? `seats.end.team.${result}` : `end.${result}`);
  return { result, title, detail: counted ? `${detail} ${counted}` : detail };
}

/** @param {Game} session */
function drawFairness({ witness, reply }) {
  const line = byId("fairness");
  const holds = dealHolds(witness, reply.ending);
  line.hidden = !witness.commitment;
  line.textContent = t(holds ? "deal.holds" : "deal.broken");
  line.classList.toggle("broken", !holds);
}

/** @type {Game | null} */
let announced = null;

export function drawEnding() {
  const { state, felt, names } = mainTable();
  const over = state.phase === "over" && !state.guide ? state.session : null;
  byId("ending").hidden = byId("after").hidden = !over;
  felt.classList.toggle("ended", over !== null);
  if (!over) return;
  const larger = isLarger(state.scene) ? largerTables() : null;
  const order = larger?.standings(over.reply.view, names(), state.scene.people);
  const { result, title, detail } = endingWords(over, state.scene, names(), order?.sentence);
  byId("ending").dataset.result = result;
  byId("verdict").textContent = title;
  const { outcome, seat, rules } = over.reply.view;
  const worn = epauletteWords(outcome, names(), seat);
  setChildren(byId("detail"), detail, worn && el("strong", {}, " ", worn));
  setChildren(byId("standings"), order?.list);
  drawFairness(over);
  if (over === announced) return;
  announced = over;
  announce([title, detail, worn, order?.spoken].filter(Boolean).join(" "));
  const named = (/** @type {number} */ fool) =>
    larger !== null && fool !== seat && !state.scene.people?.[fool];
  byId("ending").querySelector(".epaulettes")?.remove();
  byId("ending").prepend(epaulettePicture(outcome, rules.pack, named) ?? "");
}
