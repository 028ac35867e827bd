/** Showing steps one at a time, each for long enough to be followed. */

import { isLarger } from "../cards.js";
import { sleep } from "../dom.js";
import { hold, motion } from "./pace.js";
import { endsBout, isMove, seatOf } from "./steps.js";

/** @import { Step } from "./steps.js" */

const THINKING_MS = 260;
const READING_MS = 800;
const LAST_LOOK_MS = 600;

/**
 * At a larger table, the least time from the latest event of one kind (the inner key) to the next
 * of another. The times overlap, so a round of passes fits into the last look at the table, while
 * no card follows another before that has landed and been seen.
 * @type {Record<string, Record<string, number>>}
 */
const GAPS_MS = {
  card: { card: 400, own: 240, take: 240, pass: 160, sweep: 280, draw: 160, news: READING_MS },
  take: { card: 380, own: 240 },
  pass: { card: 260, own: 200, take: 200 },
  sweep: { card: 620, own: 380, take: 380, pass: 260 },
  draw: { sweep: 160 },
  news: { sweep: 300 },
};

/** @param {Step} step */
function kindOf({ event, scene }) {
  if (endsBout(event)) return "sweep";
  if (event.type === "lead" || event.type === "out") return "news";
  if (event.type === "done") return "pass";
  if (!isMove(event) || event.type === "take") return event.type;
  return seatOf(event) === scene.seat ? "own" : "card";
}

/** Remembers what a table has shown and when, from one reply to the next. */
export function createPacer() {
  /** @type {Record<string, number>} */
  const shownAt = {};
  return {
    /** @param {Step} step It is being shown now. */
    note(step) {
      shownAt[kindOf(step)] = performance.now();
    },
    /** @param {Step} step */
    until(step) {
      const gaps = Object.entries(GAPS_MS[kindOf(step).replace("own", "card")] ?? {});
      const due = gaps.map(([kind, ms]) => (shownAt[kind] ?? -Infinity) + hold(ms));
      return Math.max(0, Math.max(...due) - performance.now());
    },
  };
}

/**
 * How long to wait before a step in a game for two, where one answer follows each move.
 * @param {Step} step
 * @param {{landing: number, unseen: boolean, previous?: Step}} situation
 */
function waitHeadToHead({ event, scene }, { landing, unseen, previous }) {
  // Who leads is said again above the first prompt, so the first card need not wait for a reader.
  if (previous?.event.type === "lead") return landing / 2;
  const theirs = isMove(event) && event.type !== "done" && seatOf(event) !== scene.seat;
  if (theirs) return landing + motion(THINKING_MS);
  return landing + (event.type === "pickup" && unseen ? hold(LAST_LOOK_MS) : 0);
}

/**
 * Among several computers the pauses are what shows who did what, so they outlast reduced motion.
 * @param {Step} step
 * @param {{landing: number, previous?: Step}} situation
 * @param {ReturnType<typeof createPacer>} pacer
 */
function waitAtLargerTable(step, { landing, previous }, pacer) {
  const before = previous?.event;
  // With no deck, the card that names trumps is seen only in the words of the deal.
  if (before?.type === "deal" && before.shown) return hold(2.5 * READING_MS);
  // A trump that is held up, and several cards laid together, take longer than any gap.
  const laid = previous && kindOf(previous) === "card" && kindOf(step) !== "pass";
  return Math.max(pacer.until(step), laid || before?.type === "show" ? landing : 0);
}

/**
 * @param {Step[]} steps
 * @param {{show: (step: Step) => void, untilLanded: () => number,
 *   pacer: ReturnType<typeof createPacer>}} stage
 * @param {AbortSignal} signal
 * @param {number} [atOnce] So many of the first are shown with no wait.
 */
export async function playSteps(steps, { show, untilLanded, pacer }, signal, atOnce = 0) {
  /** Whether another seat has changed the table since the player last had a turn to look at it. */
  let unseen = false;
  for (const [i, step] of steps.entries()) {
    const wait = isLarger(step.scene) ? waitAtLargerTable : waitHeadToHead;
    const landing = step.event.type === "lead" ? 0 : untilLanded();
    const situation = { landing, unseen, previous: steps[i - 1] };
    if (i >= atOnce) await sleep(wait(step, situation, pacer), signal);
    if (signal.aborted) return;
    if (step.event.type !== "done") unseen = isMove(step.event);
    show(step);
  }
  if (atOnce === Infinity) return;
  const dealing = steps.slice(-2).some(({ event }) => event.type === "lead");
  // A shown trump goes back when the table rests, so it is given all of its time.
  const showing = steps.at(-1)?.event.type === "show";
  await sleep(untilLanded() / (showing ? 1 : dealing ? 4 : 2), signal);
}
