/** The score at the chosen table and level, and the way to start it again. */

import { button, el, setAttribute } from "../../dom.js";
import { nextLevel } from "../../home/opponent.js";
import { t } from "../../i18n/i18n.js";
import { epauletteTally, kindName, levelName } from "../../i18n/names.js";
import { OUTCOMES } from "../../store/results.js";
import { getScore, resetScore } from "../../store/score.js";
import { nextRules } from "../../store/settings.js";
import { ask } from "../../ui/dialog.js";

const chosen = () => ({ level: levelName(nextLevel()), kind: kindName(nextRules()) });

/**
 * @param {string} name
 * @param {import("../../store/score.js").Tally} tally
 */
const row = (name, tally) =>
  el(
    "tr",
    { "data-games": name },
    el("th", { scope: "row" }, t(`options.${name}`)),
    ...OUTCOMES.map((outcome) => el("td", {}, tally[outcome])),
  );

export function scorePart() {
  const table = el("table", { class: "score-table tallies" });
  const epaulettes = el("p", { class: "muted choice-note" });
  const reset = button(t("options.reset"), async () => {
    if (reset.hasAttribute("aria-disabled")) return;
    const sure = await ask({
      title: t("options.resetTitle", chosen()),
      text: t("options.resetText", chosen()),
      choices: [{ value: true, label: t("options.resetYes"), kind: "danger" }],
    });
    if (sure) resetScore(nextLevel(), nextRules());
    draw();
  });

  function draw() {
    const score = getScore(nextLevel(), nextRules());
    const heads = OUTCOMES.map((outcome) => el("th", { scope: "col" }, t(`result.${outcome}`)));
    table.replaceChildren(
      el(
        "caption",
        {},
        t("options.score", chosen()),
        " ",
        el("small", { class: "muted" }, chosen().kind),
      ),
      el("tr", {}, el("td"), ...heads),
      row("unaided", score),
      row("assisted", score.assisted),
    );
    const assisted = epauletteTally(score.assisted);
    const lines = [epauletteTally(score), assisted && `${t("options.assisted")}. ${assisted}`];
    epaulettes.textContent = lines.join(" ").trim();
    epaulettes.hidden = !epaulettes.textContent;
    const empty = OUTCOMES.every((outcome) => score[outcome] + score.assisted[outcome] === 0);
    setAttribute(reset, "aria-disabled", empty && "true");
  }
  return { element: el("div", { class: "stack" }, table, epaulettes, reset), draw };
}
