// The kinds of error that have cost most, each with advice and the games that show it.

import { moveLine } from "../../coaching/judgement.js";
import { habitLessonButton } from "../../coaching/lessons.js";
import { practiceButton } from "../../coaching/practice-button.js";
import { el } from "../../dom.js";
import { has, t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { byKind, errorsIn, LOSS_CAP } from "../../store/errors.js";
import { fold } from "../../ui/fields.js";
import { dateText, percent, points } from "../../ui/figures.js";
import { go } from "../../ui/router.js";

const EXAMPLES = 3;

/** @param {import("../../store/errors.js").PlayedError} error */
function example({ game, decision, loss }) {
  const { ply } = decision;
  const onclick = () => go("review", `${game.id}~${game.seat}~${ply}`);
  const date = dateText(game.at, { hour: "numeric", minute: "2-digit" });
  const content = moveLine([moveLabel(decision.move)], decision, points(-loss));
  return el(
    "li",
    {},
    el("button", { id: `error-${game.id}-${ply}`, onclick }, content, el("small", {}, " ", date)),
  );
}

/** @param {import("../../ui/router.js").Screen} screen
 * @param {import("../../store/results.js").Result[]} results newest first */
export function costliestErrors(screen, results) {
  const { games, slips } = errorsIn(results);
  const kinds = byKind(slips).filter(({ kind }) => has(`kindOfError.${kind}`));
  if (!kinds.length) return null;
  const lost = kinds.reduce((sum, { loss }) => sum + loss, 0);
  const folds = kinds.map(({ kind, loss, errors: own }) => {
    const meter = el("span", { class: "meter" });
    meter.style.setProperty("--share", `${(100 * loss) / lost}%`);
    const figures = t("habit.share", { count: own.length, share: percent(loss / lost) });
    const title = el(
      "span",
      {},
      t(`kindOfError.${kind}`),
      " ",
      el("small", { class: "muted" }, figures),
      meter,
    );
    return fold(
      screen,
      `kind.${kind}`,
      title,
      el("p", {}, t(`advice.${kind}`)),
      el("ul", { class: "ranking" }, ...own.slice(0, EXAMPLES).map(example)),
      habitLessonButton(kind, t("habit.takeLesson")),
    );
  });
  return el(
    "section",
    { class: "error-kinds stack" },
    el("h3", {}, t("stats.kinds")),
    el("div", {}, ...folds),
    el("p", { class: "muted small" }, t("stats.kindsNote", { count: games, cap: 100 * LOSS_CAP })),
    el("div", { class: "row" }, practiceButton()),
  );
}
