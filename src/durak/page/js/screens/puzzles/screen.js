// Endgame puzzles: the daily one, and as many more as are wanted at three difficulties.

import { loadBoard } from "../../board/board.js";
import { loadCoaching } from "../../coaching/load.js";
import { practiceButton } from "../../coaching/practice-button.js";
import { perform } from "../../connection/requests.js";
import { button, el, refill } from "../../dom.js";
import { language, t } from "../../i18n/i18n.js";
import { localDate } from "../../store/dates.js";
import {
  allAttempts,
  noteAnswerShown,
  noteAttempt,
  standingOf,
  streaks,
} from "../../store/puzzles.js";
import { getSetting, setSettings, setting } from "../../store/settings.js";
import { attempt } from "../../ui/failure.js";
import { segmented, toggle } from "../../ui/fields.js";
import { dateText, tiles } from "../../ui/figures.js";
import { loadArea } from "../study.js";
import { solve } from "./solving.js";

const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
/** Four play in pairs. */
const SEATS = [2, 3, 4];
const NUMBERS = 1_000_000;

const anyNumber = () => Math.floor(Math.random() * NUMBERS);

const lastDifficulty = () => getSetting("puzzle_difficulty", DIFFICULTIES);

const isNewcomer = () => !Object.keys(allAttempts()).length;

/** @typedef {{seats: number, transfer: boolean}} Table */

/** What to ask the server for, the name its result is kept under, and its heading.
 * @param {string} kind "daily" or a difficulty @param {Table} table @param {number} number */
function pickPuzzle(kind, table, number) {
  if (kind === "daily") {
    const date = localDate();
    const title = t("puzzle.dailyTitle", { date: dateText(Date.now(), { month: "long" }) });
    return { request: { date }, name: `daily:${date}`, title };
  }
  return {
    request: { difficulty: kind, number, rules: { ...table, teams: table.seats === 4 } },
    name: `${kind}:${number}`,
    title: t(kind === "easy" && isNewcomer() ? "puzzle.first" : "puzzle.numbered"),
  };
}

/** @param {import("../../connection/types.js").Puzzle} puzzle */
const rating = ({ difficulty, odds }) =>
  el(
    "p",
    { class: "puzzle-rating" },
    el("strong", {}, t(`puzzle.kind.${difficulty}`)),
    " · ",
    t("puzzle.odds", { odds: new Intl.NumberFormat(language()).format(odds) }),
  );

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadArea("puzzles"), loadCoaching()]);
  screen.setTitle(t("puzzle.title"));
  screen.setSize("full");

  const felt = el("div", { class: "study-table" });
  const heading = el("div", { class: "puzzle-heading" });
  const controls = el("div", { class: "puzzle-controls", "aria-live": "polite", tabindex: -1 });
  const kinds = el("div", { class: "stack" });
  const record = el("div", {});
  /** @type {Table} */
  const table = {
    seats: screen.place.seats ?? 2,
    transfer: screen.place.transfer ?? setting("transfer"),
  };
  let current = new AbortController();
  screen.signal.addEventListener("abort", () => current.abort());

  function showStreaks() {
    const { run, best, days } = streaks(localDate());
    record.replaceChildren(
      tiles([
        [t("puzzle.streak"), run],
        [t("puzzle.best"), best],
        [t("puzzle.days"), days],
      ]),
    );
  }

  /** @param {string} first @param {number} [number] */
  function start(first, number) {
    let kind = first;
    /** @type {[string, string][]} */
    const choices = ["daily", ...DIFFICULTIES].map((name) => [name, t(`puzzle.kind.${name}`)]);
    /** @type {[number, string][]} */
    const tables = SEATS.map((seats) => [seats, t(`puzzle.seats.${seats}`)]);
    /** @param {Partial<Table>} change */
    function setTable(change) {
      Object.assign(table, change);
      if (kind === "daily") screen.keepPlace(table);
      else load(kind);
    }
    refill(
      kinds,
      segmented(t("puzzle.kind"), choices, kind, (chosen) => {
        kind = chosen;
        if (kind !== "daily") setSettings({ puzzle_difficulty: kind });
        load(kind);
      }),
      button(t("puzzle.another"), () => (kind === "daily" ? start(lastDifficulty()) : load(kind))),
      segmented(t("puzzle.seats"), tables, table.seats, (seats) => setTable({ seats })),
      toggle(
        t("puzzle.transfer"),
        table.transfer,
        (transfer) => setTable({ transfer }),
        t("puzzle.dailyRules"),
      ),
    );
    load(kind, number);
  }

  /** @param {string} kind */
  function load(kind, number = anyNumber()) {
    screen.keepPlace({ kind, number, ...table });
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const { request, name, title } = pickPuzzle(kind, table, number);
    const dailyIsNext = kind !== "daily" && isNewcomer();
    const task = el("p", { class: "puzzle-task muted" });
    heading.replaceChildren(el("h3", {}, title), task);
    refill(controls, el("p", { class: "waiting muted" }, t("puzzle.finding")));
    attempt(controls, signal, async () => {
      const puzzle = await perform("puzzles", request, { signal });
      await loadBoard(puzzle.view.rules);
      signal.throwIfAborted();
      heading.scrollIntoView({ block: "nearest" });
      task.before(rating(puzzle));
      task.textContent = t(`puzzle.task.${standingOf(name)}`);
      const { seats, transfer } = puzzle.view.rules;
      if (seats > 2) task.append(` ${t(`puzzle.others.${seats}`)}`);
      if (transfer) task.append(` ${t("puzzle.mayTransfer")}`);
      solve(puzzle, {
        felt,
        controls,
        signal,
        nextButton: () =>
          button(
            t("puzzle.next"),
            () => start(dailyIsNext ? "daily" : lastDifficulty()),
            "primary",
          ),
        isCopied: () => standingOf(name) === "shown",
        onAnswer: () => noteAnswerShown(name),
        onEnd(solved) {
          noteAttempt(name, solved);
          showStreaks();
        },
      });
    });
  }

  const stage = el("div", { class: "study-stage" }, el("div", { class: "study-felt" }, felt));
  const more = el("div", { class: "puzzle-more stack" }, practiceButton(), kinds, record);
  screen.body.append(el("div", { class: "study puzzle" }, heading, stage, controls, more));
  showStreaks();
  start(screen.place.kind ?? (isNewcomer() ? "easy" : "daily"), screen.place.number);
}
