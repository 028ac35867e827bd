/** How the table looks, sounds and answers to the keyboard. */

import { reducedMotion } from "../../board/board.js";
import { isLarger } from "../../cards.js";
import { el } from "../../dom.js";
import { keyList } from "../../home/key-list.js";
import { mainTable } from "../../home/main-table.js";
import { has, language, loadStrings, setLanguage, t } from "../../i18n/i18n.js";
import { loadCss } from "../../loader.js";
import { setSettings, setting } from "../../store/settings.js";
import { roomInAddress } from "../../ui/address.js";
import { attempt } from "../../ui/failure.js";
import { fold, segmented, toggle } from "../../ui/fields.js";
import { looks } from "./looks.js";

/** @import { Screen } from "../../ui/router.js" */

const SWITCHES = /** @type {const} */ ([
  "muted",
  "four_colour",
  "counter",
  "auto_done",
  "shortcuts",
]);

/**
 * @param {string} name
 * @param {string[]} values
 * @returns {[string, string][]}
 */
const labelled = (name, values) => values.map((value) => [value, t(`setting.${name}.${value}`)]);

/**
 * @param {"speed" | "sort"} name
 * @param {string[]} values
 */
const choice = (name, values) =>
  segmented(t(`setting.${name}`), labelled(name, values), setting(name), (value) =>
    setSettings({ [name]: value }),
  );

/**
 * The key of what a switch does at this table, which may be nothing.
 * @param {(typeof SWITCHES)[number]} name
 */
function noteKey(name) {
  const { guide, session, scene } = mainTable().state;
  if (name === "counter" || name === "auto_done") {
    if (roomInAddress()) return `setting.${name}.friends`;
    if (guide) return "setting.notInTutorial";
  }
  const larger = name === "auto_done" && session && isLarger(scene);
  return `setting.${name}.${larger ? "larger" : "note"}`;
}

/** @param {(typeof SWITCHES)[number]} name */
function flag(name) {
  const note = has(noteKey(name)) ? t(noteKey(name)) : undefined;
  return toggle(t(`setting.${name}`), setting(name), (on) => setSettings({ [name]: on }), note);
}

/**
 * The language is kept only once its words have arrived. The router then draws the screen again.
 * @param {Screen} screen
 */
function languageChoice(screen) {
  const trouble = el("div");
  /** @param {string} code */
  async function choose(code) {
    trouble.replaceChildren();
    try {
      await setLanguage(code);
      if (code === language()) setSettings({ language: code });
    } finally {
      for (const input of inputs) input.checked = input.value === language();
    }
  }
  const languages = segmented(
    t("setting.language"),
    labelled("language", ["en", "ru"]),
    language(),
    (code) => attempt(trouble, screen.signal, () => choose(code)),
  );
  const inputs = languages.querySelectorAll("input");
  for (const input of inputs) {
    input.id = `language-${input.value}`;
    input.parentElement?.setAttribute("lang", input.value);
  }
  return el("div", { class: "language" }, languages, trouble);
}

/** @param {Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu"), loadCss("samples")]);
  screen.setTitle(t("menu.settings"));
  screen.body.append(
    el(
      "div",
      { class: "stack" },
      languageChoice(screen),
      el(
        "div",
        {},
        choice("speed", ["slow", "normal", "fast", "instant"]),
        reducedMotion() && el("p", { class: "muted choice-note" }, t("setting.speed.still")),
      ),
      choice("sort", ["suit", "rank"]),
      ...looks(),
      ...SWITCHES.map(flag),
      fold(screen, "keys", t("keys.title"), keyList()),
    ),
  );
}
