// The moves that have been played on from a situation, and the place among them that is showing.

import { perform } from "../../connection/requests.js";
import { keep, recall } from "./kept.js";

/** @import { Situation, SituationStep } from "../../connection/types.js" */

/** @typedef {SituationStep & {chosen?: boolean}} Step `chosen`: the player named the cards drawn. */

/** @param {import("../../ui/router.js").Screen} screen @param {Situation} start */
export function createLine(screen, start) {
  const name = `line.${start.link}`;
  /** @type {Step[]} */
  let steps = recall(name) ?? [];
  let at = Math.min(screen.place.at ?? 0, steps.length);

  /** @param {number} ply */
  const situationAt = (ply) => steps[ply - 1]?.situation ?? start;

  /** @param {number} ply */
  function go(ply) {
    at = Math.max(0, Math.min(steps.length, ply));
    screen.keepPlace({ at });
  }

  /** @param {number} from @param {string[]} moves @param {AbortSignal} signal
   * @param {string[]} [drawn] */
  async function branch(from, moves, signal, drawn) {
    const asked = { text: situationAt(from).text, moves, drawn };
    /** @type {{steps: Step[]}} */
    const reply = await perform("situations/moves", asked, { signal });
    steps = [...steps.slice(0, from), ...reply.steps.map((one) => ({ ...one, chosen: !!drawn }))];
    keep(name, steps);
    go(from + 1);
  }

  return {
    go,
    situationAt,
    steps: () => steps,
    at: () => at,
    /** Plays these and shows the first. What was played from here before stays, if it is the same.
     * @param {string[]} moves @param {AbortSignal} signal */
    async play(moves, signal) {
      if (moves.every((move, i) => steps[at + i]?.move === move)) go(at + 1);
      else await branch(at, moves, signal);
    },
    /** Plays the last move again, with other cards drawn after it.
     * @param {string[]} drawn @param {AbortSignal} signal */
    redraw: (drawn, signal) => branch(at - 1, [steps[at - 1].move], signal, drawn),
  };
}
