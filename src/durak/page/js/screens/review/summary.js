// What a review says of the whole game: why it went as it did, and the one thing to work on.

import { habitLessonButton } from "../../coaching/lessons.js";
import { el } from "../../dom.js";
import { has, t } from "../../i18n/i18n.js";
import { moveLabel } from "../../i18n/words.js";
import { isCurrent, isMixed, stoodInPlies } from "../../store/reviews.js";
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
  // Some kept reviews have no verdict, and others cannot tell the player's moves from Club's.
  const explained = has(`verdict.${verdict?.code}`) && !isMixed(source.result);
  const code = explained ? verdict?.code : "plain";
  const chances = percent(Number(verdict?.params.chances) / 100);
  return t(`verdict.${code}`, { chances, ending: t(`ending.${ending(summary, source)}`) });
}

/** The costliest habit, or else the costliest error. @param {Review} review @param {Summary} summary */
function toWorkOn({ decisions }, { habits, turning_point }) {
  const kind = decisions.find(({ ply }) => ply === turning_point)?.kind;
  return habits?.[0] ?? (kind ? { kind, plies: [turning_point], points: 0 } : null);
}

/** @param {Review} review @param {Summary} summary @param {Source} source
 * @param {(index: number) => void} onPick Told which decision an example is. */
function lesson(review, summary, { replay }, onPick) {
  const { decisions } = review;
  const found = toWorkOn(review, summary);
  if (!found || !has(`workOn.${found.kind}`)) {
    const clean = decisions.length > 0 && !found && !decisions.some(({ grade }) => grade);
    const said = summary.verdict?.code.endsWith("soundly");
    return clean && !said && el("p", { class: "muted small" }, t("review.sound"));
  }
  const { kind, plies, points } = found;
  const examples = decisions.flatMap(({ ply, move }, index) => {
    const onclick = () => onPick(index);
    if (!plies.includes(ply)) return [];
    const attributes = { class: "button", type: "button", "data-ply": ply, onclick };
    return el("button", attributes, moveLabel(move, replay.frames[ply]));
  });
  const cost = points
    ? t("habit.cost", { moves: t("habit.moves", { count: plies.length }), count: points })
    : t("habit.once");
  return el(
    "section",
    { class: "habit", "data-kind": kind },
    el(
      "div",
      { class: "habit-head" },
      el("h3", {}, t(`workOn.${kind}`)),
      habitLessonButton(kind, t("habit.lesson")),
    ),
    el("p", {}, t(`advice.${kind}`), " ", el("span", { class: "muted" }, cost)),
    el("div", { class: "examples", role: "group", "aria-label": t("habit.examples") }, ...examples),
  );
}

/** @param {Review} review @param {Summary} summary @param {Source} source
 * @param {(index: number) => void} onPick */
export const headline = (review, summary, source, onPick) =>
  el(
    "div",
    { class: "headline" },
    el("p", { class: "verdict" }, verdictWords(summary, source)),
    !isMixed(source.result) && lesson(review, summary, source, onPick),
  );

/** What became of the moves that Club made in the player's place. @param {Source} source */
export function standInNote(source) {
  const mixed = isMixed(source.result);
  const count = mixed ? source.result?.stood_in : stoodInPlies(source, source.seat).length;
  const key = mixed ? "review.stoodIn.somewhere" : "review.stoodIn";
  return Boolean(count) && el("p", { class: "muted small" }, t(key, { count }));
}

/** Why a review has no decisions. @param {Source} source */
export function noChoices(source) {
  const { outcome } = source.replay;
  const cutShort = !outcome || outcome.reason === "resignation";
  const none = cutShort || stoodInPlies(source, source.seat).length;
  return el("p", {}, t(none ? "review.noChoicesMade" : "review.noChoices"));
}
