// A review's figures, folded away: the accuracy, the errors, and the sum that makes the result.

import { nameOf } from "../../coaching/judgement.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { GRADES, isCurrent, isMixed, LEDGER } from "../../store/reviews.js";
import { fold } from "../../ui/fields.js";
import { percent, points } from "../../ui/figures.js";

/** @import { Source } from "../../coaching/source.js" */
/** @import { Ledger, Review, Summary } from "../../store/reviews.js" */

/** @param {unknown[]} sentences */
function note(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  return text && el("p", { class: "muted small" }, text);
}

/** @param {Review} review */
function gradeCounts({ decisions }) {
  const counts = [...GRADES, "unsure", "unclear"].flatMap((name) => {
    const named = decisions.filter((decision) => nameOf(decision) === name);
    const words = t(`review.count.${name}`, { count: named.length });
    return named.length ? el("li", { class: `grade ${named[0].judgement}` }, words) : [];
  });
  const clean = !decisions.some(({ grade }) => grade);
  const none = clean && el("li", { class: "grade best" }, t("review.clean"));
  return el("ul", { class: "grades" }, none, ...counts);
}

/** The last change holds whatever was not measured, and its name says what that is.
 * @param {Ledger} ledger @param {Source} source */
function restName({ deal, opponent }, { replay }) {
  if (replay.outcome?.reason === "resignation") return "resigned";
  if (deal === null) return "cardsAndOthers";
  return opponent === null ? "others" : "rest";
}

/** @param {Ledger} ledger @param {Source} source */
function ledgerView(ledger, source) {
  const rows = LEDGER.flatMap((name) => {
    const figure = ledger[name];
    if (figure === null) return [];
    const change = name !== "start" && name !== "end";
    return el(
      "div",
      { class: name, "data-sign": change && String(Math.sign(figure)) },
      el("dt", {}, t(`ledger.${name === "rest" ? restName(ledger, source) : name}`)),
      el("dd", {}, (change ? points : percent)(figure / 100)),
    );
  });
  return el("dl", { class: "ledger" }, ...rows);
}

/** @param {import("../../ui/router.js").Screen} screen
 * @param {Review} review @param {Summary} summary @param {Source} source */
export function figures(screen, review, summary, source) {
  const { accuracy, account, ledger } = summary;
  const own = !isMixed(source.result);
  const current = isCurrent(summary);
  const graded = review.decisions.length > 0;
  const old = source.result?.accuracy;
  // No cards are better than those of every game, their own included.
  const cards = account && Math.min(Math.round(100 * account.cards), 99);
  const figure =
    own &&
    accuracy !== null &&
    el(
      "p",
      { class: current ? "accuracy" : "accuracy old" },
      el("strong", {}, percent(accuracy / 100)),
      " ",
      t(current ? "review.accuracy" : "study.oldScale"),
    );
  const parts = [
    graded && el("div", { class: "review-grades" }, figure, gradeCounts(review)),
    own &&
      current &&
      note(
        accuracy === null ? graded && t("review.tooFew") : t("study.accuracyNote"),
        old !== undefined && t("review.earlier", { accuracy: percent(old / 100) }),
      ),
    own && ledger && ledgerView(ledger, source),
    note(
      own && ledger && t("ledger.note"),
      own && Number.isInteger(ledger?.deal) && t("ledger.luckNote"),
      account && t("review.cards", { count: cards }),
    ),
  ].filter(Boolean);
  return parts.length > 0 && fold(screen, "figures", t("review.figures"), ...parts);
}
