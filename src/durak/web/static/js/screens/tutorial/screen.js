/** A guided first game. The deal is prepared and the club player is predictable, so it never varies. */

import { parseMove } from "../../cards.js";
import { loadStrings, rich, t } from "../../i18n/i18n.js";
import { cardLabel } from "../../i18n/words.js";
import { setSettings } from "../../store/settings.js";
import { newGame } from "../../table/flow.js";
import { update } from "../../table/state.js";
import { leavePractice, mark, say, startPractice } from "../../table/table.js";
import { el } from "../../ui/dom.js";
import { go } from "../../ui/router.js";

const START = "9s 10s 7c 8c Ac 6h | 7s 9d 10c Js Jc Qs | 8d Ks Ah | h | 1";

/**
 * The player's moves, in order. `first` is said at the Done that clears the bout before one.
 * @type {{move: string, lesson: string, first?: string}[]}
 */
const STEPS = [
  { move: "9s/7s", lesson: "beat" },
  { move: "6h/9d", lesson: "trump" },
  { move: "7c", lesson: "attack", first: "beaten" },
  { move: "10s", lesson: "add" },
  { move: "done", lesson: "done" },
  { move: "take", lesson: "take" },
  { move: "Ac/Jc", lesson: "again" },
  { move: "8c", lesson: "pair", first: "beatenAgain" },
  { move: "8d", lesson: "throwIn" },
  { move: "done", lesson: "handOver" },
  { move: "Ah", lesson: "last" },
  { move: "done", lesson: "finish" },
];

const LESSONS = STEPS.flatMap(({ first, lesson }) => (first ? [first, lesson] : [lesson]));

/** @typedef {{movers: number[], seat: number}} Progress */

/** Read from the game and not counted here, so a retry or a double tap cannot put it out of step. */
const stepAt = (/** @type {Progress} */ view) =>
  STEPS[view.movers.filter((seat) => seat === view.seat).length];

/**
 * @param {Progress} view
 * @param {{paused: boolean}} turn
 */
function teach(view, { paused }) {
  const step = stepAt(view);
  if (!step) return;
  const { kind, cards, attack } = parseMove(paused ? "done" : step.move);
  const [card] = cards;
  const params = { card: card && cardLabel(card), attack: attack && cardLabel(attack) };
  const lesson = (paused && step.first) || step.lesson;
  say(el("span", {}, rich(`tutorial.${lesson}`, params)));
  mark({ [card ?? kind]: "hint" });
  // The usual prompt offers choices that the lesson does not.
  const number = LESSONS.indexOf(lesson) + 1;
  update({ message: t("tutorial.step", { number, total: LESSONS.length }) });
}

function finish() {
  const readTips = async () => {
    await leavePractice();
    await go("help", "tips");
  };
  say(t("tutorial.end"), [
    { label: t("tutorial.play"), onClick: newGame, primary: true },
    { label: t("tutorial.tips"), onClick: readTips },
  ]);
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await loadStrings("tutorial");
  await startPractice(
    { start: START, level: "club", rules: { transfer: false, first_bout_five: false } },
    {
      title: t("tutorial.title"),
      leaveLabel: t("tutorial.skip"),
      allow: (move, view) => move === stepAt(view)?.move,
      refusal: () => t("tutorial.follow"),
      onTurn: teach,
      onEnd: finish,
    },
  );
  setSettings({ tutorial_offered: true });
  screen.close();
}
