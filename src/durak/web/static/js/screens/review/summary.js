// What a review says of the whole game: accuracy, errors, and how much of the result was luck.

import { has, t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { ACCOUNT, GRADES, isCurrent } from "../../store/reviews.js";
import { el } from "../../ui/dom.js";
import { percent } from "../../ui/figures.js";

/** @import { Source } from "../../connection/source.js" */
/** @import { Review, Summary } from "../../store/reviews.js" */

/** @param {Summary} summary @param {Source} source */
function verdictWords(summary, { replay: { outcome }, seat }) {
  const { verdict, result } = summary;
  // A review on the old scale tells a resignation as if the game had been played out.
  if (outcome?.reason === "resignation" && !isCurrent(summary)) {
    return t(outcome.fool === seat ? "verdict.resigned" : "verdict.other_resigned");
  }
  // Where luck is not measured there is no saying why, only how it ended.
  const ended = result === null ? "unfinished" : ["fool", "drawn", "escaped"][2 * result];
  const code = has(`verdict.${verdict?.code}`) ? verdict?.code : ended;
  return t(`verdict.${code}`, { chances: percent(Number(verdict?.params.chances) / 100) });
}

/** @param {Review} review @param {Summary} summary @param {Source} source */
export function headline({ decisions }, summary, source) {
  const { accuracy, level } = summary;
  const counts = [...GRADES, "unsure"].flatMap((judgement) => {
    const count = decisions.filter((decision) => decision.judgement === judgement).length;
    const words = t(`review.count.${judgement}`, { count });
    return count ? el("li", { class: `grade ${judgement}` }, words) : [];
  });
  const clean = decisions.length > 0 && !decisions.some(({ grade }) => grade);
  const current = isCurrent(summary);
  const like = level === "random" ? "review.likeRandom" : "review.like";
  const resemblance = level ? t(like, { level: levelName(level) }) : t("review.tooFew");
  return el(
    "div",
    { class: "headline" },
    accuracy !== null &&
      el(
        "p",
        { class: current ? "accuracy" : "accuracy old" },
        el("strong", {}, percent(accuracy / 100)),
        " ",
        t(current ? "review.accuracy" : "study.oldScale"),
      ),
    el(
      "div",
      {},
      el("p", { class: "verdict" }, verdictWords(summary, source)),
      current && decisions.length > 0 && el("p", { class: "resemblance muted" }, resemblance),
    ),
    decisions.length > 0 &&
      el(
        "ul",
        { class: "grades" },
        clean && el("li", { class: "grade best" }, t("review.clean")),
        ...counts,
      ),
  );
}

/** @param {import("../../store/reviews.js").Account} account */
export function luckAndSkill(account) {
  const rows = ACCOUNT.map((name) => {
    const share = account[name];
    const meter = el("span", { class: "meter" });
    meter.style.setProperty("--share", `${100 * share}%`);
    const count = Math.round(100 * share);
    const figure = t(`account.${name}.figure`, { count, chances: percent(share) });
    return el(
      "div",
      { class: name },
      el("dt", {}, t(`account.${name}`)),
      el("dd", {}, figure, meter),
    );
  });
  return el(
    "section",
    { class: "stack" },
    el("h3", {}, t("account.title")),
    el("dl", { class: "account" }, ...rows),
    el("p", { class: "muted small" }, t("account.note")),
  );
}

/** What the accuracy means, and what an earlier review of this game gave.
 * @param {Summary} summary @param {Source} source */
export function accuracyNote({ accuracy }, { result }) {
  const old = result?.accuracy;
  const sentences = [
    accuracy !== null && t("study.accuracyNote"),
    old !== undefined && t("review.earlier", { accuracy: percent(old / 100) }),
  ].filter(Boolean);
  return sentences.length > 0 && el("p", { class: "muted small" }, sentences.join(" "));
}
