/** Choosing a table by its name: who plays and which game. The rules that most never change fold away. */

import { el } from "../../dom.js";
import { NEEDS } from "../../house-rules.js";
import { t } from "../../i18n/i18n.js";
import { VARIANTS } from "../../i18n/names.js";
import { CHOICES, nextRules } from "../../store/settings.js";
import { segmented } from "../../ui/fields.js";
import { moreRules } from "./more-rules.js";

/** @import { Change, Chosen } from "./more-rules.js" */

/**
 * One of a few names, each of which stands for several rules.
 * @param {string} legend
 * @param {{label: string, note: string, rules: Record<string, unknown>}[]} choices
 * @param {Chosen} chosen
 * @param {Change} change
 */
function namedChoice(legend, choices, chosen, change) {
  const group = segmented(
    legend,
    choices.map(({ label }, index) => [index, label]),
    -1,
    (index) => change(choices[index].rules),
  );
  const note = el("p", { class: "muted choice-note" });
  function draw() {
    const table = Object(nextRules(chosen));
    const current = choices.findIndex(({ rules }) =>
      Object.entries(rules).every(([name, value]) => table[name] === value),
    );
    group.querySelectorAll("input")[current].checked = true;
    note.textContent = choices[current].note;
  }
  return { element: el("div", {}, group, note), draw };
}

const companies = () => [
  ...CHOICES.seats.map((seats) => ({
    label: String(seats),
    note: t(seats > 2 ? "options.several" : "options.two"),
    rules: { seats, teams: false },
  })),
  ...NEEDS.teams.seats.map((seats) => ({
    label: t("kind.teams", { side: seats / 2 }),
    note: t(`options.teams${seats}`),
    rules: { seats, teams: true },
  })),
];

const games = () =>
  Object.entries(VARIANTS).map(([name, rules]) => ({
    label: t(`variant.${name}`),
    note: t(`options.${name}`),
    rules,
  }));

/**
 * @param {import("../../ui/router.js").Screen} screen
 * @param {Chosen} chosen
 * @param {Change} change It must keep the change, and call `draw`.
 * @param {{without?: string[]}} [options] The switches that are not offered.
 */
export function tableChooser(screen, chosen, change, { without = [] } = {}) {
  const players = namedChoice(t("setting.seats"), companies(), chosen, change);
  const game = namedChoice(t("setting.transfer"), games(), chosen, change);
  const more = moreRules(screen, chosen, change, without);
  players.element.classList.add("companies");
  return {
    players: players.element,
    game: game.element,
    more: more.element,
    draw() {
      for (const part of [players, game, more]) part.draw();
    },
  };
}
