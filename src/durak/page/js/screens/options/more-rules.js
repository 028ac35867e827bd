/** The rules that most players never change. One that does not fit the table is off, and says why. */

import { el } from "../../dom.js";
import { PACKS } from "../../house-rules.js";
import { t } from "../../i18n/i18n.js";
import { NAMED } from "../../i18n/names.js";
import { CHOICES, isPossible, nextRules } from "../../store/settings.js";
import { canDeal, HAND_SIZE, SWITCHES } from "../../store/tables.js";
import { fold, segmented, toggle } from "../../ui/fields.js";

const MORE = /** @type {const} */ ([
  ...SWITCHES.filter((name) => !NAMED.includes(name)),
  "escaped_leads",
]);

/** @typedef {(changes: Record<string, unknown>) => void} Change */
/** @typedef {typeof import("../../store/settings.js").setting} Chosen Gives a choice by name. */

/**
 * @param {(typeof MORE)[number]} name
 * @param {Chosen} chosen
 * @param {Change} change
 */
function ruleSwitch(name, chosen, change) {
  const note = t(`setting.${name}.note`);
  const element = toggle(t(`setting.${name}`), false, (on) => change({ [name]: on }), note);
  function draw() {
    const possible = isPossible(name, chosen);
    const state = { disabled: !possible, checked: possible && chosen(name) };
    Object.assign(element.querySelector("input") ?? {}, state);
    element.classList.toggle("disabled", !possible);
    element.querySelector("small")?.replaceChildren(possible ? note : t(`setting.${name}.needs`));
  }
  return { element, draw };
}

/** @param {Chosen} chosen @param {Change} change */
function packChoice(chosen, change) {
  const choice = segmented(
    t("setting.pack"),
    PACKS.map((pack) => [pack, t("kind.pack", { count: pack })]),
    chosen("pack"),
    (pack) => change({ pack }),
  );
  const note = el("p", { class: "muted choice-note" });
  function draw() {
    const { seats, pack } = nextRules(chosen);
    for (const input of choice.querySelectorAll("input")) {
      input.disabled = !canDeal(seats, Number(input.value));
      input.checked = Number(input.value) === pack;
    }
    const short = PACKS.findLast((size) => !canDeal(seats, size));
    const sentences = [
      t(`options.pack${pack}`),
      seats * HAND_SIZE === pack && t("options.noDeck"),
      short && t("options.shortPack", { count: short, seats }),
    ];
    note.textContent = sentences.filter(Boolean).join(" ");
  }
  return { element: el("div", { class: "packs" }, choice, note), draw };
}

/**
 * @param {import("../../ui/router.js").Screen} screen
 * @param {Chosen} chosen
 * @param {Change} change
 * @param {string[]} without
 */
export function moreRules(screen, chosen, change, without) {
  const switches = MORE.filter((name) => !without.includes(name));
  const parts = [
    packChoice(chosen, change),
    ...switches.map((name) => ruleSwitch(name, chosen, change)),
  ];
  const inPlay = el("small", { class: "muted" });
  const title = el("span", {}, t("options.more"), " ", inPlay);
  function draw() {
    for (const part of parts) part.draw();
    const { pack } = nextRules(chosen);
    const on = switches.filter((name) => isPossible(name, chosen) && chosen(name));
    const names = [
      pack !== CHOICES.pack[0] && t("kind.pack", { count: pack }),
      ...on.map((n) => t(`setting.${n}`)),
    ];
    inPlay.textContent = names.filter(Boolean).join(" · ");
  }
  return { element: fold(screen, "more", title, ...parts.map((part) => part.element)), draw };
}
