// The finished games, newest first, each leading to its replay and its review.

import { suitSign } from "../../art/deck.js";
import { SUITS } from "../../cards.js";
import { button, el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { kindWords, levelName, variantName } from "../../i18n/names.js";
import { tellApart } from "../../i18n/namesakes.js";
import { shortName } from "../../i18n/words.js";
import { recordedGames } from "../../store/erasing.js";
import { figuresOf } from "../../store/reviews.js";
import { dateText, percent } from "../../ui/figures.js";
import { go } from "../../ui/router.js";

const PAGE = 30;

/** A line that breaks only between its notes. @param {(string | false | undefined)[]} notes */
function noteLine(notes) {
  const parts = notes
    .filter(Boolean)
    .flatMap((note, i, all) => [el("span", {}, note, i < all.length - 1 && " ·"), " "]);
  return parts.length > 0 && el("span", { class: "muted" }, ...parts);
}

/** @param {import("../../store/results.js").Result} result */
function gameRow(result) {
  const { id } = result;
  const friends = tellApart(
    (result.friends ?? []).flatMap((name, seat) =>
      name && seat !== result.seat ? shortName(name) : [],
    ),
  );
  const table = [...friends, ...kindWords(result), result.transfer && variantName(result)];
  const notes = [
    dateText(result.at, { hour: "numeric", minute: "2-digit" }),
    result.daily && t("history.daily"),
    !result.scored && !result.friends && t("history.practice"),
    !!result.stood_in && t("history.stoodIn", { count: result.stood_in }),
    result.assisted && t("history.assisted"),
    result.resigned && t("history.resigned"),
  ];
  const trump = SUITS.find((suit) => suit === result.trump);
  const against = friends.length ? t("kind.friends") : levelName(result.level);
  const title = `${t(`result.${result.outcome}`)} · ${against}`;
  const about = el(
    "span",
    { class: "game-about", id: `game-${id}` },
    el("strong", {}, title, " "),
    noteLine(table),
    noteLine(notes),
  );
  const replay = el(
    "button",
    { class: "game-replay", id: `replay-${id}`, onclick: () => go("replay", id) },
    el("span", { class: "visually-hidden" }, t("replay.title"), ": "),
    el("span", { class: "game-trump" }, trump && suitSign(trump)),
    about,
  );
  const figures = figuresOf(result);
  const { accuracy } = figures ?? result;
  const review = el(
    "button",
    {
      class: "button quiet game-review",
      id: `review-${id}`,
      "aria-describedby": about.id,
      onclick: () => go("review", id),
    },
    t("history.review"),
    accuracy !== undefined &&
      (figures
        ? el("strong", {}, " ", percent(accuracy / 100))
        : el(
            "small",
            { class: "old-figure" },
            " ",
            percent(accuracy / 100),
            " ",
            el("span", {}, t("study.oldScale")),
          )),
  );
  return el("li", { class: `game ${result.outcome}` }, replay, review);
}

/** @param {import("../../ui/router.js").Screen} screen */
export function gameList(screen) {
  const results = recordedGames();
  if (!results.length) return [el("p", { class: "empty" }, t("history.empty"))];
  const shown = screen.place.shown ?? PAGE;
  const list = el("ul", { class: "games" }, ...results.slice(0, shown).map(gameRow));
  const more = button(t("history.more"), () => {
    const rows = results.slice(list.children.length, list.children.length + PAGE).map(gameRow);
    list.append(...rows);
    screen.keepPlace({ shown: list.children.length });
    rows[0].querySelector("button")?.focus();
    if (list.children.length === results.length) more.remove();
  });
  const heading = el("h3", {}, t("history.count", { count: results.length }));
  return results.length > shown ? [heading, list, more] : [heading, list];
}
