/** The other end of each kind of table. Routes and retries stop here. */

import { perform } from "./requests.js";

/** @import { Connection } from "../table/types.js" */
/** @import { CardCount, Decision, Hint, NewGame, PuzzleStep, Reply } from "./types.js" */

/**
 * A game against computers, which travels in its token.
 * @param {(reply: Reply) => boolean} passesFor Whether the page makes the player's forced moves,
 *   so that an undo has to go back past them.
 */
export function gameConnection(passesFor) {
  /** @type {(route: string, last: Reply, body: object, signal: AbortSignal) => Promise<any>} */
  const ask = (route, { token, game }, body, signal) =>
    perform(route, { token, ...body }, { signal, level: game.level });
  /** @type {Connection<Reply>} */
  const playing = {
    move: (last, move, signal) => ask("moves", last, { move }, signal),
    undo: (last, signal) => ask("take-back", last, { to_choice: passesFor(last) }, signal),
    resign: (last, signal) => ask("resign", last, {}, signal),
  };
  return {
    ...playing,
    /** @type {(request: NewGame, signal?: AbortSignal) => Promise<Reply>} */
    deal: (request, signal) => perform("games", request, { signal, level: request.level }),
    /** @type {(last: Reply, signal: AbortSignal) => Promise<Hint>} */
    hint: ({ token }, signal) => perform("hint", { token }, { signal }),
    /** @type {(last: Reply, ply: number, signal: AbortSignal) => Promise<CardCount>} */
    count: ({ token }, ply, signal) => perform("counter", { token, ply }, { signal, quiet: true }),
  };
}

/** @param {Pick<PuzzleStep, "record" | "view" | "frames">} puzzle */
export const puzzleTurn = ({ record, view, frames }) => ({
  record,
  view,
  events: frames.flatMap((frame) => frame.events),
  hands: frames[frames.length - 1].hands,
  frame: frames[frames.length - 1],
});

/** @typedef {ReturnType<typeof puzzleTurn>} PuzzleTurn */

/**
 * A puzzle, which travels as its record. Play goes on only after a right move.
 * @param {(step: PuzzleStep, move: string, last: PuzzleTurn) => void} judged
 * @returns {Connection<PuzzleTurn>}
 */
export const puzzleConnection = (judged) => ({
  async move(last, move, signal) {
    /** @type {PuzzleStep} */
    const step = await perform("puzzles/moves", { record: last.record, move }, { signal });
    judged(step, move, last);
    return step.correct ? puzzleTurn(step) : null;
  },
});

/**
 * One decision of a finished game, made again. The move is graded, and play goes no further.
 * @param {{record: string, ply: number, seat: number}} moment
 * @param {(tried: Decision) => void} graded
 */
export const retryConnection = ({ record, ply, seat }, graded) => ({
  /** @type {(signal: AbortSignal) => Promise<Reply>} */
  open: (signal) => perform("games", { start: record, ply, seat }, { signal }),
  /** @type {(last: Reply, move: string, signal: AbortSignal) => Promise<Reply | null>} */
  async move(_last, move, signal) {
    graded(await perform("review/retry", { record, ply, move }, { signal }));
    return null;
  },
});
