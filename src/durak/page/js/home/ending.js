/** The sheet beneath the table that says how a game ended. */

import { largerTables } from "../board/board.js";
import { isLarger } from "../cards.js";
import { byId, el, setChildren } from "../dom.js";
import { language, loadStrings, t } from "../i18n/i18n.js";
import { epauletteWords } from "../i18n/words.js";
import { loadCss, onDemand } from "../loader.js";
import { outcomeOf } from "../store/games.js";
import { announce, onScreenChange } from "../ui/dialog.js";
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
  const { reason, fool } = view.outcome ?? {};
  const result = scene.onlooker ? (fool === null ? "drawn" : "escaped") : outcomeOf(view);
  const count = Math.max(...view.hand_sizes);
  const name = names[result === "escaped" ? (fool ?? 0) : 1 - view.seat];
  const key = scene.onlooker && result === "drawn" ? "seats.end.drawn" : `end.${result}Detail`;
  const conceded = reason === "resignation" && result !== "fool";
  const otherwise = t(conceded ? "room.end.conceded" : `end.${reason}`, { name });
  const detail = reason === "cards" ? (cause ?? t(key, { count, name })) : otherwise;
  if (scene.onlooker) return { result: "drawn", title: t("room.end.watched"), detail };
  const unscored = !scene.people && t("end.practice");
  const counted = game.scored ? game.assisted && t("end.assisted") : unscored;
  const title = t(view.rules.teams ? `seats.end.team.${result}` : `end.${result}`);
  return { result, title, detail: counted ? `${detail} ${counted}` : detail };
}

/** An onlooker stands behind a seat, but what became of it is not about them. @param {Game} session */
const ownView = ({ reply: { view } }) =>
  mainTable().state.scene.onlooker ? { ...view, seat: -1 } : view;

/** The check is made at every ending, and shown if it is asked for or fails. @param {Game} session */
function drawFairness({ witness, reply }) {
  const [line, check] = ["fairness", "check"].map(byId);
  const holds = !witness.commitment || dealHolds(witness, reply.ending);
  const asked = check.getAttribute("aria-expanded") === "true";
  check.hidden = !witness.commitment || !holds;
  check.setAttribute("aria-label", t("deal.check"));
  line.hidden = holds && !asked;
  line.textContent = t(holds ? "deal.holds" : "deal.broken");
  line.classList.toggle("broken", !holds);
  return holds ? "" : line.textContent;
}

byId("check").addEventListener("click", () => {
  const asked = byId("fairness").hidden;
  byId("check").setAttribute("aria-expanded", String(asked));
  drawEnding();
  if (asked) announce(t("deal.holds"));
});

/** The game whose ending is up, and the language that its stage was set in. */
let staged = { id: "", language: "" };

let tellNews = () => {};
// A review moves the rating.
onScreenChange(() => byId("ending").hidden || tellNews());

/** It is an ornament, so the ending stands without it. @param {Game} session */
async function setStage(session) {
  const { game } = session.reply;
  const wanted = staged;
  const { names, faces } = mainTable();
  const module = onDemand(() => import("./stage.js"));
  const [loaded] = await Promise.all([module, loadStrings("ending"), loadCss("figure")]).catch(
    () => [],
  );
  if (!loaded || wanted !== staged) return;
  const { parts, remark, speaker } = loaded.stageOf(ownView(session), faces());
  setChildren(byId("stage"), ...parts);
  if (remark) announce(t("remark.said", { name: names()[speaker], remark }));
  // A room's games are not rated.
  if (!game.scored) return;
  let told = "";
  tellNews = async () => {
    const news = await loaded.newsOf(game).catch(() => null);
    if (!news?.parts.length || wanted !== staged) return;
    if (news.line === told && !byId("news").hidden) return;
    setChildren(byId("news"), ...news.parts);
    byId("news").hidden = false;
    if (news.line && !told) announce(news.line);
    told = news.line;
  };
  tellNews();
}

export function drawEnding() {
  const { state, felt, names, faces } = mainTable();
  const over = state.phase === "over" && !state.guide ? state.session : null;
  const id = over?.reply.game.id ?? "";
  const fresh = id !== staged.id;
  byId("ending").hidden = byId("stage").hidden = !over;
  felt.classList.toggle("ended", over !== null);
  document.body.classList.toggle("at-ending", over !== null);
  if (fresh) byId("check").setAttribute("aria-expanded", "false");
  if (fresh || language() !== staged.language) {
    staged = { id, language: language() };
    setChildren(byId("stage"));
    byId("news").hidden = true;
    if (over) setStage(over);
  }
  if (!over) return;
  const larger = isLarger(state.scene) ? largerTables() : null;
  const order = larger?.standings(ownView(over), names(), faces());
  const { result, title, detail } = endingWords(over, state.scene, names(), order?.sentence);
  byId("ending").dataset.result = result;
  byId("verdict").textContent = title;
  const { outcome, seat } = ownView(over);
  const worn = epauletteWords(outcome, names(), seat);
  setChildren(byId("detail"), detail, worn && el("strong", {}, " ", worn));
  setChildren(byId("standings"), order?.list);
  const warning = drawFairness(over);
  if (fresh) announce([title, detail, worn, order?.spoken, warning].filter(Boolean).join(" "));
}
