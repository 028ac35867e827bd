/** How to play, tips, controls and questions. `#help=tips` opens at that page. */

import { keyList } from "../../home/key-list.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { loadCss } from "../../loader.js";
import { el } from "../../ui/dom.js";
import { fold, segmented } from "../../ui/fields.js";
import { go } from "../../ui/router.js";
import { figure } from "./illustrations.js";

/** @import { Screen } from "../../ui/router.js" */
/** @typedef {Record<string, Record<string, string>>} Topics Each topic's figures, by caption. */

/** @type {Topics} */
const RULES = {
  aim: { ranks: "6s 7s 8s 9s 10s Js Qs Ks As" },
  deal: {},
  beat: { higher: "7s/Js", trump: "Ac/6h", higherTrump: "9h/Qh" },
  add: { onTable: "8c/Qc", mayAdd: "8d 8s Qs" },
  bout: {},
  draw: {},
  end: {},
  transfer: { transfer: "9c 9d" },
  several: {},
  teams: {},
  packs: { long: "2c 3c 4c 5c" },
  house: {},
};

/** @type {Topics} */
const TIPS = {
  low: { low: "6c 7d 8s" },
  top: { waste: "6d/Ah", thrift: "6d/8d" },
  count: { trumps: "6h 7h 8h 9h 10h Jh Qh Kh Ah" },
  deck: {},
  pairs: { pair: "Jc Jd" },
  cheap: {},
  remember: {},
  last: {},
  company: {},
};

/** @type {Topics} */
const CONTROLS = { touch: {}, reader: {}, keys: {} };

const QUESTIONS = [
  "peek",
  "deal",
  "levels",
  "company",
  "done",
  "refused",
  "score",
  "coach",
  "review",
  "analysis",
  "puzzles",
  "saved",
  "install",
];

/** @param {string} key */
const paragraphs = (key) =>
  t(key)
    .split("\n")
    .map((text) => el("p", {}, text));

/**
 * @param {string} page
 * @param {Topics} topics
 */
const sections = (page, topics) =>
  Object.entries(topics).map(([topic, figures]) => {
    const drawn = Object.entries(figures).map(([caption, cards]) => figure(caption, cards));
    return el(
      "section",
      {},
      el("h3", {}, t(`help.${page}.${topic}.title`)),
      ...paragraphs(`help.${page}.${topic}`),
      drawn.length > 0 && el("div", { class: "help-figures" }, ...drawn),
    );
  });

/**
 * @param {Screen} screen
 * @param {string} topic
 */
const question = (screen, topic) =>
  fold(screen, topic, t(`help.questions.${topic}.title`), ...paragraphs(`help.questions.${topic}`));

const PAGES = {
  rules: () => [
    el("button", { class: "button", onclick: () => go("tutorial") }, t("help.tutorial")),
    ...sections("rules", RULES),
  ],
  tips: () => sections("tips", TIPS),
  /** @param {Screen} screen */
  questions: (screen) => [el("div", {}, ...QUESTIONS.map((topic) => question(screen, topic)))],
  controls: () => [...sections("controls", CONTROLS), keyList()],
};

/**
 * @param {Screen} screen
 * @param {string} [wanted]
 */
export async function open(screen, wanted) {
  await Promise.all([loadStrings("help"), loadStrings("menu"), loadCss("help"), loadCss("menu")]);
  const names = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES));
  const first = names.find((name) => name === wanted) ?? "rules";
  const content = el("div", { class: "help-page" });
  /** @param {keyof typeof PAGES} name */
  const turnTo = (name) => {
    content.replaceChildren(...PAGES[name](screen));
    screen.body.scrollTop = 0;
  };
  turnTo(first);
  screen.setTitle(t("help.title"));
  screen.setSize("wide");
  screen.body.append(
    segmented(
      t("help.pages"),
      names.map((name) => [name, t(`help.${name}`)]),
      first,
      (name) => {
        screen.setArgument(name);
        turnTo(name);
      },
    ),
    content,
  );
}
