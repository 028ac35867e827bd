/** Choosing an opponent by their portrait, with a line on how they play and the rating's suggestion. */

import { faceOf } from "../../board/faces.js";
import { perform } from "../../connection/requests.js";
import { el, setChildren, sleep } from "../../dom.js";
import { chooseLevel, nextLevel, servedBot } from "../../home/opponent.js";
import { t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { ratingLine } from "../../i18n/rating-words.js";
import { characterName } from "../../i18n/words.js";
import { rating, STRENGTHS } from "../../store/rating.js";
import { LEVELS, SEARCHING_LEVELS } from "../../store/settings.js";
import { segmented } from "../../ui/fields.js";

const POLL_MS = 1500;

/**
 * Says who is chosen, how they play, and whether they are still getting ready.
 * @param {AbortSignal} signal
 */
function introduction(signal) {
  const element = el("p", { class: "muted choice-note introduction", role: "status" });
  let ready = true;
  let watching = false;

  async function watchEngine() {
    watching = true;
    do {
      const before = ready;
      ({ ready } = await perform("engine", null, { signal, quiet: true }));
      if (ready !== before) draw();
      if (!ready) await sleep(POLL_MS, signal);
    } while (!ready);
  }

  function draw() {
    const level = nextLevel();
    if (level === servedBot) return setChildren(element, t("options.bot"));
    const searching = SEARCHING_LEVELS.includes(level);
    // It ends by being aborted when the screen closes; any other failure is met again by Play.
    if (searching && !watching) watchEngine().catch(() => {});
    const words = { level: levelName(level), rating: STRENGTHS[level] };
    setChildren(
      element,
      el(
        "span",
        { class: "billing" },
        el("strong", {}, characterName(level)),
        " ",
        t("options.rated", words),
        " ",
      ),
      t(`options.${level}`),
      searching && !ready && el("b", {}, ` ${t("options.warming", words)}`),
    );
  }
  return { element, draw };
}

/** @param {AbortSignal} signal @param {() => void} changed It must call `draw`. */
export async function opponentChooser(signal, changed) {
  const line = await ratingLine();
  const suggested = line && rating().suggested;
  /** @type {[string, string | Node][]} */
  const options = LEVELS.map((level) => [
    level,
    el(
      "div",
      { class: level === suggested && "suggested" },
      faceOf({ face: level }),
      characterName(level),
      el("small", { class: "unseen" }, ` ${levelName(level)}`),
    ),
  ]);
  if (servedBot) options.push([servedBot, servedBot]);
  const portraits = segmented(t("setting.level"), options, nextLevel(), (level) => {
    chooseLevel(level);
    changed();
  });
  const about = introduction(signal);
  const advice =
    suggested &&
    el(
      "p",
      { class: "muted choice-note advice" },
      line,
      " ",
      el("b", {}, t("options.suggested", { name: characterName(suggested) })),
    );
  const element = el("div", { class: "opponents" }, portraits, about.element, advice);
  return { element, draw: about.draw };
}
