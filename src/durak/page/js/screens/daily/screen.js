// The deal of the day: playing it, and afterwards how it went.

import { faceOf } from "../../board/faces.js";
import { button, el, refill } from "../../dom.js";
import { dateInPlay, playDaily, wasSeen } from "../../home/daily.js";
import { hasWaitingGame, onSavedElsewhere, savedGame } from "../../home/saved.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { opponentName } from "../../i18n/words.js";
import { loadCss } from "../../loader.js";
import { firstTries, opponentOn } from "../../store/daily.js";
import { localDate } from "../../store/dates.js";
import { attempt } from "../../ui/failure.js";
import { resultPart } from "./result.js";
import { week } from "./week.js";
import { dayName } from "./words.js";

/** @import { Screen } from "../../ui/router.js" */

/** Draws the screen again, while it is open. */
let redraw = () => {};
onSavedElsewhere(() => redraw());
// A phone that was put away on this screen may come back to it on another day.
document.addEventListener("visibilitychange", () => document.hidden || redraw());

/** @param {string} date @param {string} level */
const heading = (date, level) =>
  el(
    "header",
    {},
    faceOf({ face: level }),
    el("h3", {}, dayName(date, { weekday: "long" })),
    el(
      "p",
      { class: "muted" },
      el("span", { class: "unseen" }, t("daily.against"), " "),
      opponentName(level),
    ),
  );

/** @param {Screen} screen @param {string} date @param {boolean} begun */
function invitation(screen, date, begun) {
  const action = el("div", { class: "stack" });
  let dealing = false;

  async function deal() {
    if (dealing) return;
    dealing = true;
    await attempt(action, screen.signal, async () => {
      if (await playDaily(date, screen.signal)) screen.close();
      else redraw();
    });
    dealing = false;
  }
  action.append(button(t(begun ? "daily.continue" : "action.play"), deal, "primary"));
  const about = begun
    ? [date === localDate() ? "daily.unfinished" : "daily.unfinishedEarlier"]
    : ["daily.about", wasSeen(date) ? "daily.seen" : "daily.firstTry"];
  const notes = [
    !begun && hasWaitingGame() && "daily.gameWaits",
    savedGame("practice") && "daily.endsPractice",
  ];
  return [
    ...about.map((key) => el("p", {}, t(key))),
    action,
    ...notes.map((key) => key && el("p", { class: "muted small" }, t(key))),
  ];
}

/** @param {Screen} screen @param {string} [wanted] A date that has been played. */
export async function open(screen, wanted = "") {
  await Promise.all([loadStrings("daily"), loadCss("daily")]);
  screen.setTitle(t("daily.heading"));
  const body = el("div", { class: "stack daily" });
  let [drawn, drawnFor] = [new AbortController(), ""];

  /** @param {string} date */
  function show(date) {
    wanted = date;
    screen.setArgument(date);
    draw();
  }

  function draw() {
    const [today, tries, inPlay] = [localDate(), firstTries(), dateInPlay()];
    const date = tries.has(wanted) ? wanted : (inPlay ?? today);
    const result = date === inPlay ? undefined : tries.get(date);
    const key = [today, date, inPlay, result?.id].join();
    if (key === drawnFor) return;
    drawn.abort();
    [drawn, drawnFor] = [new AbortController(), key];
    const next = tries.has(today)
      ? el("p", { class: "muted small" }, t("daily.tomorrow"))
      : button(t("daily.toToday"), () => show(today));
    refill(
      body,
      heading(date, result?.level ?? opponentOn(date)),
      ...(result ? resultPart(date, result, drawn.signal) : invitation(screen, date, !!inPlay)),
      week(today, date, show),
      result && next,
    );
  }

  if (screen.signal.aborted) return;
  redraw = () => screen.signal.aborted || draw();
  const midnight = setTimeout(redraw, new Date().setHours(24, 0, 1) - Date.now());
  screen.signal.addEventListener("abort", () => {
    clearTimeout(midnight);
    drawn.abort();
  });
  screen.body.append(body);
  draw();
}
