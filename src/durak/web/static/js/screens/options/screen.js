/** The opponent and house rules for the next deal, and the score against that opponent. */

import { get } from "../../connection/http.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { getScore, OUTCOMES, resetScore } from "../../store/games.js";
import { setSettings, setting } from "../../store/settings.js";
import { newGame } from "../../table/flow.js";
import { inProgress } from "../../table/state.js";
import { ask } from "../../ui/dialog.js";
import { el, loadCss, setChildren, sleep } from "../../ui/dom.js";
import { segmented, toggle } from "../../ui/fields.js";

const LEVELS = ["beginner", "club", "expert", "master"];
const SEARCHING = ["expert", "master"];
const HOUSE_RULES = /** @type {const} */ (["transfer", "first_bout_five", "escaped_leads"]);
const POLL_MS = 1500;

const levelName = () => t(`level.${setting("level")}`);

function scoreTable() {
  const score = getScore(setting("level"));
  /** @type {(name: string, tally: Record<string, number> | typeof score) => HTMLElement} */
  const row = (name, tally) =>
    el(
      "tr",
      { "data-games": name },
      el("th", { scope: "row" }, t(`options.${name}`)),
      ...OUTCOMES.map((outcome) => el("td", {}, tally[outcome])),
    );
  const heads = OUTCOMES.map((outcome) => el("th", { scope: "col" }, t(`result.${outcome}`)));
  return el(
    "table",
    { class: "score-table" },
    el("caption", {}, t("options.score", { level: levelName() })),
    el("tr", {}, el("td"), ...heads),
    row("unaided", score),
    row("assisted", score.assisted),
  );
}

/**
 * Reports until the engine is ready.
 * @param {(ready: boolean) => void} report
 * @param {AbortSignal} signal
 */
async function watchEngine(report, signal) {
  for (;;) {
    const { ready } = await get("api/engine", { signal });
    report(ready);
    if (ready) return;
    await sleep(POLL_MS, signal);
  }
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu")]);
  screen.setTitle(t("menu.options"));
  const about = el("p", { class: "muted level-note", role: "status" });
  const score = el("div");
  let engineReady = true;
  let watching = false;

  /** @param {boolean} ready */
  function report(ready) {
    if (ready === engineReady) return;
    engineReady = ready;
    draw();
  }

  function draw() {
    const level = setting("level");
    if (SEARCHING.includes(level) && !watching) {
      watching = true;
      // It ends by being aborted when the screen closes; any other failure is met again by Play.
      watchEngine(report, screen.signal).catch(() => {});
    }
    const warming = !engineReady && SEARCHING.includes(level);
    const status = warming && el("b", {}, ` ${t("options.warming", { level: levelName() })}`);
    setChildren(about, t(`options.${level}`), status);
    setChildren(score, scoreTable());
  }

  async function reset() {
    const sure = await ask({
      title: t("options.resetTitle", { level: levelName() }),
      text: t("options.resetText"),
      choices: [{ value: true, label: t("options.resetYes"), kind: "danger" }],
    });
    if (sure) resetScore(setting("level"));
    draw();
  }

  function play() {
    screen.close();
    newGame();
  }

  /** @type {[string, string][]} */
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
  const opponent = segmented(t("options.level"), levels, setting("level"), (level) => {
    setSettings({ level });
    draw();
  });
  const rules = HOUSE_RULES.map((name) => {
    /** @param {boolean} on */
    const change = (on) => setSettings({ [name]: on });
    return toggle(t(`options.${name}`), setting(name), change, t(`options.${name}Note`));
  });
  const next = inProgress()
    ? el("p", { class: "muted" }, t("options.nextDeal"))
    : el("button", { class: "button primary", onclick: play }, t("action.play"));
  const resetButton = el("button", { class: "button", onclick: reset }, t("options.reset"));
  screen.body.append(
    el("div", { class: "stack" }, opponent, about, ...rules, next, score, resetButton),
  );
  draw();
}
