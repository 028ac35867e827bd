/** Showing steps one at a time, each for long enough to be followed. */

import { isLarger } from "../cards.js";
import { sleep } from "../dom.js";
import { FLIGHT_MS, hold, motion } from "./pace.js";
import { endsBout, isMove, seatOf } from "./steps.js";

/** @import { Step } from "./steps.js" */

const THINKING_MS = 260;
const LARGER_THINKING_MS = 320;
const READING_MS = 1000;
const LAST_LOOK_MS = 600;
const PASS_MS = 280;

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
 * @type {typeof waitHeadToHead}
 */
function waitAtLargerTable({ event }, { landing, unseen, previous }) {
  const before = previous?.event.type;
  const reading = before === "lead" || before === "out" ? hold(READING_MS) : 0;
  // With no deck, the card that names trumps is seen only in the words of the deal.
  if (previous?.event.type === "deal" && previous.event.shown) return hold(2 * READING_MS);
  if (event.type === "draw") return landing / 2;
  if (event.type === "done") return landing + hold(PASS_MS);
  if (endsBout(event)) return landing + hold(unseen ? LAST_LOOK_MS : PASS_MS);
  if (!isMove(event)) return landing + reading;
  return (
    Math.max(landing, hold(FLIGHT_MS) - motion(FLIGHT_MS)) + hold(LARGER_THINKING_MS) + reading
  );
}

/**
 * @param {Step[]} steps
 * @param {{show: (step: Step) => void, untilLanded: () => number}} stage
 * @param {AbortSignal} signal
 * @param {number} [atOnce] So many of the first are shown with no wait.
 */
export async function playSteps(steps, { show, untilLanded }, signal, atOnce = 0) {
  /** Whether another seat has changed the table since the player last had a turn to look at it. */
  let unseen = false;
  for (const [i, step] of steps.entries()) {
    const wait = isLarger(step.scene) ? waitAtLargerTable : waitHeadToHead;
    const landing = step.event.type === "lead" ? 0 : untilLanded();
    if (i >= atOnce) await sleep(wait(step, { landing, unseen, previous: steps[i - 1] }), signal);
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
