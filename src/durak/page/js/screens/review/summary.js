// What a review says of the whole game: accuracy, errors, and how much of the result was luck.

import { nameOf } from "../../coaching/judgement.js";
import { el } from "../../dom.js";
import { has, t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { ACCOUNT, GRADES, isCurrent, isMixed } from "../../store/reviews.js";
import { percent } from "../../ui/figures.js";

/** @import { Source } from "../../coaching/source.js" */
/** @import { Review, Summary } from "../../store/reviews.js" */

/** How the game ended for the seat. A team shares its result, even with one of them out.
 * @param {Summary} summary @param {Source} source */
function ending({ result }, { replay: { rules, frames }, seat }) {
  if (result === null) return "unfinished";
  if (result === 0.5) return "drawn";
  if (!rules.teams) return result ? "escaped" : "fool";
  if (result) return "pair_escaped";
  return frames[frames.length - 1].hands[seat].length ? "pair_fools" : "partner_fool";
}

/** @param {Summary} summary @param {Source} source */
function verdictWords(summary, source) {
  const { verdict } = summary;
  const { outcome, rules } = source.replay;
  // A review on the old scale tells a resignation as if the game had been played out.
  if (outcome?.reason === "resignation" && !isCurrent(summary)) {
    if (rules.teams && outcome.fools.includes(source.seat)) return t("verdict.pair_resigned");
    return t(outcome.fool === source.seat ? "verdict.resigned" : "verdict.other_resigned");
  }
  // Without figures for the luck, or for the player's own moves, there is no saying why.
  const explained = has(`verdict.${verdict?.code}`) && !isMixed(source.result);
  const code = explained ? verdict?.code : ending(summary, source);
  return t(`verdict.${code}`, { chances: percent(Number(verdict?.params.chances) / 100) });
}

/** @param {Review} review @param {Summary} summary @param {Source} source */
export function headline({ decisions }, summary, source) {
  const { accuracy, level } = summary;
  const own = !isMixed(source.result);
  const counts = [...GRADES, "unsure", "unclear"].flatMap((name) => {
    const named = decisions.filter((decision) => nameOf(decision) === name);
    const words = t(`review.count.${name}`, { count: named.length });
    return named.length ? el("li", { class: `grade ${named[0].judgement}` }, words) : [];
  });
  const clean = decisions.length > 0 && !decisions.some(({ grade }) => grade);
  const poor = own && (level === "random" || level === "beginner");
  const current = isCurrent(summary);
  const like = level === "random" ? "review.likeRandom" : "review.like";
  const resemblance = level ? t(like, { level: levelName(level) }) : t("review.tooFew");
  return el(
    "div",
    { class: "headline" },
    own &&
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
      own &&
        current &&
        decisions.length > 0 &&
        el("p", { class: "resemblance muted" }, resemblance),
    ),
    decisions.length > 0 &&
      el(
        "ul",
        { class: "grades" },
        clean && !poor && el("li", { class: "grade best" }, t("review.clean")),
        clean && poor && el("li", { class: "grade unsure" }, t("review.smallLosses")),
        ...counts,
      ),
  );
}

/** What became of the moves that Club made in the player's place. @param {Source} source */
export function standInNote({ result }) {
  const count = result?.stood_in_plies?.length ?? result?.stood_in;
  const key = isMixed(result) ? "review.stoodIn.somewhere" : "review.stoodIn";
  return Boolean(count) && el("p", { class: "muted small" }, t(key, { count }));
}

/** Why a review has no decisions. @param {Source} source */
export function noChoices({ result, replay: { outcome } }) {
  const cutShort = !outcome || outcome.reason === "resignation";
  const none = cutShort || result?.stood_in_plies?.length;
  return el("p", {}, t(none ? "review.noChoicesMade" : "review.noChoices"));
}

/** @param {import("../../store/reviews.js").Account} account @param {Source} source */
export function luckAndSkill(account, { result }) {
  const shown = ACCOUNT.filter((name) => name !== "errors" || !isMixed(result));
  const rows = shown.map((name) => {
    const share = account[name];
    const meter = el("span", { class: "meter" });
    meter.style.setProperty("--share", `${100 * share}%`);
    // No cards are better than those of every game, their own included.
    const count = Math.min(Math.round(100 * share), name === "cards" ? 99 : 100);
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
  if (isMixed(result)) return null;
  const old = result?.accuracy;
  const sentences = [
    accuracy !== null && t("study.accuracyNote"),
    old !== undefined && t("review.earlier", { accuracy: percent(old / 100) }),
  ].filter(Boolean);
  return sentences.length > 0 && el("p", { class: "muted small" }, sentences.join(" "));
}
