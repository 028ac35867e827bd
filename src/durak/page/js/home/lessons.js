/** A guided first game. The deal is prepared and the club player is predictable, so it never varies. */

import { parseMove } from "../cards.js";
import { rich, t } from "../i18n/i18n.js";
import { cardLabel } from "../i18n/words.js";

/** @import { Session } from "../table/session.js" */

export const START = "9s 10s 7c 8c Ac 6h | 7s 9d 10c Js Jc Qs | 8d Ks Ah | h | 1";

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

/**
 * Read from the game and not counted here, so a reload or a double tap cannot put it out of step.
 * @param {Session} session
 */
function stepAt({ reply: { view }, pause }) {
  const step = STEPS[view.movers.filter((seat) => seat === view.seat).length];
  return pause && step?.first ? { move: "done", lesson: step.first } : step;
}

/** @type {import("../table/types.js").Guide} */
export const guide = {
  only: (session) => stepAt(session)?.move,

  prompt(session) {
    const number = LESSONS.indexOf(stepAt(session).lesson) + 1;
    return t("tutorial.step", { number, total: LESSONS.length });
  },

  lesson(session) {
    const { move, lesson } = stepAt(session);
    const { cards, attack } = parseMove(move);
    const named = { card: cards[0], attack, faceUp: session.reply.view.face_up };
    const labels = Object.entries(named).map(([name, card]) => [name, card && cardLabel(card)]);
    return { name: lesson, words: rich(`tutorial.${lesson}`, Object.fromEntries(labels)) };
  },
};
