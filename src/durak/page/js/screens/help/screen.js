/** How to play at this table, tips, controls and questions. `#help=tips` opens at that page. */

import { lessonButton } from "../../coaching/lessons.js";
import { button, el, setChildren } from "../../dom.js";
import { keyList } from "../../home/key-list.js";
import { watchTable } from "../../home/main-table.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { tableName } from "../../i18n/names.js";
import { loadCss } from "../../loader.js";
import { fold, segmented } from "../../ui/fields.js";
import { go } from "../../ui/router.js";
import { findTable } from "./here.js";
import { figure } from "./illustrations.js";
import { CONTROLS, LESSON_OF_TIP, questionsAt, rulesAt, tipsAt } from "./topics.js";

/** @import { Screen } from "../../ui/router.js" */
/** @import { Here } from "./here.js" */
/** @import { Topic } from "./topics.js" */

/**
 * @param {string} page
 * @param {Topic} topic
 * @param {Here} here
 */
function wordsOf(page, { name, parts }, { rules: { pack }, clock }) {
  /** @param {string} part */
  const words = (part) =>
    t(`help.${page}.${name}.${part}`, { count: pack, trumps: pack / 4, seconds: clock });
  const paragraphs = parts.flatMap((part) => words(part).split("\n"));
  return { title: words("title"), paragraphs: paragraphs.map((text) => el("p", {}, text)) };
}

/**
 * @param {string} page
 * @param {Topic[]} topics
 * @param {Here} here
 */
const sections = (page, topics, here) =>
  topics.map((topic) => {
    const { title, paragraphs } = wordsOf(page, topic, here);
    const drawn = Object.entries(topic.figures).map(([caption, cards]) => figure(caption, cards));
    const lesson = page === "tips" && !here.friends && LESSON_OF_TIP[topic.name];
    return el(
      "section",
      {},
      el("h3", {}, title),
      ...paragraphs,
      drawn.length > 0 && el("div", { class: "help-figures" }, ...drawn),
      lesson && lessonButton(lesson, t("help.tryTip")),
    );
  });

/** @param {Here} here */
function tableLine({ rules, friends }) {
  const table = [friends && t("kind.friends"), tableName(rules)].filter(Boolean).join(" · ");
  return el("p", { class: "muted" }, t("help.table", { table }));
}

/** @type {Record<string, (here: Here, screen: Screen) => import("../../dom.js").Child[]>} */
const PAGES = {
  rules: (here) => [
    // The tutorial is played at home, so from a room it would take the player out of their game.
    !here.friends && button(t("help.tutorial"), () => go("tutorial")),
    tableLine(here),
    ...sections("rules", rulesAt(here), here),
  ],
  tips: (here) => sections("tips", tipsAt(here), here),
  questions(here, screen) {
    const folds = questionsAt(here).map((topic) => {
      const { title, paragraphs } = wordsOf("questions", topic, here);
      return fold(screen, topic.name, title, ...paragraphs);
    });
    return [el("div", {}, ...folds)];
  },
  controls: (here) => [...sections("controls", CONTROLS, here), keyList()],
};

/**
 * @param {Screen} screen
 * @param {string} [wanted]
 */
export async function open(screen, wanted) {
  const [here] = await Promise.all([
    findTable(screen.signal),
    ...["help", "menu"].flatMap((name) => [loadStrings(name), loadCss(name)]),
  ]);
  const names = Object.keys(PAGES);
  const content = el("div", { class: "help-page" });
  let page = names.find((name) => name === wanted) ?? "rules";
  let drawnFor = "";

  function draw() {
    const key = JSON.stringify([page, here()]);
    if (key !== drawnFor) setChildren(content, ...PAGES[page](here(), screen));
    drawnFor = key;
  }
  draw();
  watchTable(draw, screen.signal);
  screen.setTitle(t("help.title"));
  screen.setSize("wide");
  screen.body.append(
    segmented(
      t("help.pages"),
      names.map((name) => [name, t(`help.${name}`)]),
      page,
      (name) => {
        page = name;
        screen.setArgument(name);
        draw();
        screen.body.scrollTop = 0;
      },
    ),
    content,
  );
}
