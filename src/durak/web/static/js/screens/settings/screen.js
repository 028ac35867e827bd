/** How the table looks, sounds and answers to the keyboard. */

import { has, language, loadStrings, setLanguage, t } from "../../i18n/i18n.js";
import { setSettings, setting } from "../../store/settings.js";
import { keyList } from "../../table/key-list.js";
import { el, loadCss, setChildren } from "../../ui/dom.js";
import { segmented, toggle } from "../../ui/fields.js";

/** @import { Screen } from "../../ui/router.js" */

/** @type {[string, string][]} */
const LANGUAGE_NAMES = [
  ["en", "English"],
  ["ru", "Русский"],
];
const SWITCHES = /** @type {const} */ ([
  "muted",
  "four_colour",
  "counter",
  "auto_done",
  "shortcuts",
]);

/**
 * @param {"speed" | "sort"} name
 * @param {string[]} values
 */
function choice(name, values) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`settings.${value}`)]);
  return segmented(t(`settings.${name}`), options, setting(name), (value) =>
    setSettings({ [name]: value }),
  );
}

/** @param {(typeof SWITCHES)[number]} name */
function flag(name) {
  const note = has(`settings.${name}Note`) ? t(`settings.${name}Note`) : undefined;
  return toggle(t(`settings.${name}`), setting(name), (on) => setSettings({ [name]: on }), note);
}

/** @param {Screen} screen */
function draw(screen) {
  const languages = segmented(t("settings.language"), LANGUAGE_NAMES, language(), async (code) => {
    await setLanguage(code);
    setSettings({ language: code });
    draw(screen);
    screen.body.querySelector(/** @type {"input"} */ (":checked"))?.focus();
  });
  for (const input of languages.querySelectorAll("input")) {
    input.parentElement?.setAttribute("lang", input.value);
  }
  screen.setTitle(t("menu.settings"));
  const speed = choice("speed", ["slow", "normal", "fast", "instant"]);
  const controls = [languages, speed, choice("sort", ["suit", "rank"]), ...SWITCHES.map(flag)];
  const keys = el("details", { class: "keys" }, el("summary", {}, t("keys.title")), keyList());
  setChildren(screen.body, el("div", { class: "stack" }, ...controls, keys));
}

/** @param {Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu")]);
  draw(screen);
}
