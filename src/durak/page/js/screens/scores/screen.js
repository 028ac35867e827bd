/** The running score against each opponent at each kind of table, and the way to start one again. */

import { faceOf } from "../../board/faces.js";
import { button, el, refill } from "../../dom.js";
import { has, loadStrings, t } from "../../i18n/i18n.js";
import { epauletteTally, kindName, levelName } from "../../i18n/names.js";
import { opponentName } from "../../i18n/words.js";
import { loadCss } from "../../loader.js";
import { OUTCOMES } from "../../store/results.js";
import { getScore, resetScore, runningScores } from "../../store/score.js";
import { ask } from "../../ui/dialog.js";

/** @param {import("../../store/score.js").Tally} tally */
const isEmpty = (tally) => OUTCOMES.every((outcome) => !tally[outcome]);

/**
 * @param {string} name
 * @param {import("../../store/score.js").Tally} tally
 */
const row = (name, tally) =>
  !isEmpty(tally) &&
  el(
    "tr",
    { "data-games": name },
    el("th", { scope: "row" }, t(`scores.${name}`)),
    ...OUTCOMES.map((outcome) => el("td", {}, tally[outcome])),
  );

/** @param {ReturnType<typeof runningScores>[number]} running @param {() => void} redraw */
function scorePart({ level, table }, redraw) {
  const words = { level: levelName(level), kind: kindName(table) };
  const name = opponentName(level);
  const score = getScore(level, table);
  async function reset() {
    const sure = await ask({
      title: t("scores.resetTitle", words),
      text: t("scores.resetText", words),
      choices: [{ value: true, label: t("scores.resetYes"), kind: "danger" }],
    });
    if (!sure) return;
    resetScore(level, table);
    redraw();
  }
  const heads = OUTCOMES.map((outcome) => el("th", { scope: "col" }, t(`result.${outcome}`)));
  const assisted = epauletteTally(score.assisted);
  const lines = [epauletteTally(score), assisted && `${t("scores.assisted")}. ${assisted}`];
  const epaulettes = lines.join(" ").trim();
  return el(
    "section",
    { class: "running-score", "aria-label": `${name}, ${words.kind}` },
    faceOf({ face: level, name, seat: has(`character.${level}`) ? undefined : 0 }),
    el("h3", {}, name, " ", el("small", { class: "muted" }, words.kind)),
    button(t("scores.reset"), reset, "quiet link"),
    el(
      "table",
      { class: "score-table tallies" },
      el("tr", {}, el("td"), ...heads),
      row("unaided", score),
      row("assisted", score.assisted),
    ),
    epaulettes && el("p", { class: "muted choice-note" }, epaulettes),
  );
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu"), loadCss("scores")]);
  screen.setTitle(t("menu.scores"));
  const list = el("div", { class: "stack" });
  function draw() {
    const parts = runningScores().map((running) => scorePart(running, draw));
    const note = t(parts.length ? "scores.note" : "scores.none");
    refill(list, ...parts, el("p", { class: "muted choice-note" }, note));
  }
  screen.body.append(list);
  draw();
}
