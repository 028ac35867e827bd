/** What surrounds the play: the score above it, the start before it and the ending after it. */

import { language, t } from "../i18n/i18n.js";
import { resultOf } from "../i18n/words.js";
import { getScore, OUTCOMES } from "../store/games.js";
import { setting } from "../store/settings.js";
import { announce } from "../ui/dialog.js";
import { byId, el, setChildren } from "../ui/dom.js";
import { setUsable } from "./render.js";
import { inProgress, state } from "./state.js";

/** @import { Session } from "./saved.js" */

/**
 * @param {string} level
 * @param {boolean} transfer
 */
const gameName = (level, transfer) =>
  `${t(`level.${level}`)} · ${t(transfer ? "variant.transfer" : "variant.throwIn")}`;

const nextGameName = () => gameName(setting("level"), setting("transfer"));

let scoreDrawnFor = "";

/** @param {{recount?: boolean}} [options] Counting reads every result, so it is done sparingly. */
export function drawScore({ recount = false } = {}) {
  const { session, guide, phase } = state;
  const playing = phase === "over" ? undefined : session?.reply;
  const level = playing?.game.level ?? setting("level");
  const practice = playing?.game.scored === false;
  const name = playing ? gameName(level, playing.view.rules.transfer) : nextGameName();
  const kind = practice ? t("score.practice") : playing?.game.assisted && t("score.assisted");
  const heading = kind ? `${t(`level.${level}`)} · ${kind}` : name;
  byId("score").hidden = guide !== null;
  byId("guide-title").hidden = guide === null;
  byId("guide-title").textContent = guide?.title ?? "";
  byId("game-name").textContent = heading;

  // The result is counted when it arrives, but the score should not give it away before it is shown.
  const unshown = playing?.view.outcome && scoreDrawnFor;
  const key = `${level} ${language()} ${phase === "over"}`;
  if (unshown || (key === scoreDrawnFor && !recount)) return;
  scoreDrawnFor = key;
  const score = getScore(level);
  const figures = OUTCOMES.map((outcome) =>
    el(
      "span",
      {},
      `${t(`result.${outcome}`)} `,
      el("b", { "data-score": outcome }, score[outcome]),
      " ",
    ),
  );
  setChildren(byId("figures"), ...figures);
}

function drawTools() {
  const { session, guide, phase } = state;
  const view = session?.reply.view;
  const coached = !guide && session !== null && phase !== "over";
  const turn = phase === "your-move" && inProgress();
  byId("hint").hidden = byId("undo").hidden = !coached;
  byId("leave").hidden = !guide && !(coached && !session.reply.game.scored);
  byId("leave-label").textContent = guide?.leaveLabel ?? t("action.leave");
  byId("leave").classList.toggle("worded", guide !== null);
  byId("leave").classList.toggle("crowded", guide === null);
  byId("help").classList.toggle("crowded", coached || guide !== null);
  setUsable(byId("hint"), turn && !session?.pause);
  setUsable(byId("undo"), turn && Boolean(view?.movers.includes(view.seat)));
}

function drawStart() {
  byId("start").hidden = state.phase !== "idle";
  if (state.phase !== "idle") return;
  byId("next-game").textContent = nextGameName();
  byId("offer").hidden = setting("tutorial_offered");
  byId("other-language").lang = language() === "en" ? "ru" : "en";
  setChildren(byId("trouble"), state.message);
}

/** @param {Session} session */
function endingWords({ reply: { view, game } }) {
  const result = resultOf(view);
  const reason = view.outcome?.reason;
  const count = Math.max(...view.hand_sizes);
  const detail = reason === "cards" ? t(`end.${result}Detail`, { count }) : t(`end.${reason}`);
  const counted = game.scored ? game.assisted && t("end.assisted") : t("end.practice");
  return { result, title: t(`end.${result}`), detail: counted ? `${detail} ${counted}` : detail };
}

/** @type {Session | null} */
let ended = null;

function drawEnding() {
  const { session, phase, guide } = state;
  const over = phase === "over" && !guide?.onEnd ? session : null;
  byId("ending").hidden = byId("after").hidden = !over;
  byId("moves").hidden = phase === "over";
  if (!over) return;
  const { result, title, detail } = endingWords(over);
  byId("ending").dataset.result = result;
  byId("verdict").textContent = title;
  byId("detail").textContent = detail;
  byId("review").hidden = byId("replay").hidden = guide !== null;
  if (over === ended) return;
  ended = over;
  announce(`${title} ${detail}`);
}

export function drawPanels() {
  drawScore();
  drawTools();
  drawStart();
  drawEnding();
}
