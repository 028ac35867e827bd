// The seats that this device holds in rooms, the choices for a new room, and games played in one.

import { isObject, namesAfter, read, remove, SECRET, write } from "./entries.js";
import { finishGame } from "./games.js";
import { CHOICES, oneOf, setting } from "./settings.js";

/** @import { RoomState } from "../connection/types.js" */

/**
 * How far a game has been shown.
 * @typedef {object} Progress
 * @property {string} id
 * @property {import("../table/session.js").Witness} witness
 * @property {number[]} bouts
 * @property {{move: string, ply: number} | null} pending A move made and not yet answered.
 */

/**
 * @typedef {object} Seat
 * @property {number} at When it was last used, in milliseconds since 1970.
 * @property {string} [key]
 * @property {string} [attempt] Sent with a request to sit, until that is answered.
 * @property {{name: string, number: string}} [claim] The key works once this is approved.
 * @property {number} [update] The last one shown.
 * @property {number} [kept] The number of the last game that went into the history.
 * @property {Progress | null} [game]
 */

/** Seconds for each move. The first, which is no clock, is the default. */
export const CLOCKS = /** @type {const} */ ([0, 15, 30, 60]);

/** @param {any} game */
const isProgress = ({ id, witness, bouts }) =>
  typeof id === "string" &&
  Array.isArray(bouts) &&
  witness.cards.every((/** @type {any} */ run) => Array.isArray(run.cards));

/** @param {any} data @returns {data is Seat} */
const isSeat = (data) =>
  isObject(data) &&
  [data.at, data.update ?? 0, data.kept ?? 0].every(Number.isInteger) &&
  [data.key ?? "", data.attempt ?? ""].every((text) => /^[\w-]*$/.test(text)) &&
  (!data.game || isProgress(data.game));

/** @param {string} room */
export const getSeat = (room) => read(SECRET + room, isSeat);

/**
 * @param {string} room
 * @param {Partial<Seat>} changes
 * @returns {boolean} Whether it reached the device.
 */
export const keepSeat = (room, changes) =>
  write(SECRET + room, { ...getSeat(room), ...changes, at: Date.now() });

/** @param {string} room */
export const forgetSeat = (room) => remove(SECRET + room);

/** The last used first. */
export const allSeats = () =>
  namesAfter(SECRET)
    .flatMap((room) => {
      const seat = getSeat(room);
      return seat ? [{ room, ...seat }] : [];
    })
    .sort((a, b) => b.at - a.at);

/** @returns {Record<string, unknown>} */
const allChoices = () => read("friends", isObject) ?? {};

/** @param {Record<string, unknown>} changes */
export const choose = (changes) => void write("friends", { ...allChoices(), ...changes });

/**
 * A room's table is chosen apart from the game against the computer, and starts out like it.
 * @type {typeof setting}
 */
export function tableChoice(name) {
  const choices = allChoices();
  return name in choices ? oneOf(choices[name], /** @type {any} */ (CHOICES[name])) : setting(name);
}

export function ownChoices() {
  const { name, face, clock, phrases_muted } = allChoices();
  return {
    name: typeof name === "string" ? name : "",
    face,
    clock: oneOf(clock, CLOCKS),
    phrases_muted: phrases_muted === true,
  };
}

/**
 * Puts a room's finished game into the history, if the player made a move of their own in it.
 * @param {RoomState} room
 * @param {number} [at] When it ended, in milliseconds since 1970.
 */
export function keepGame(room, at = Date.now()) {
  const { game, view, ending, players, stood_in_plies, others_stood_in } = room;
  if (!game || !view || view.seat === null) return;
  const own = players[view.seat];
  if (!own?.took_part) return;
  const stood_in = stood_in_plies?.length ?? own.computer_moves;
  const level = players.find((player) => player?.id === null)?.level ?? "club";
  const friends = players.map((player) => (player?.took_part ? player.name : null));
  const helped = stood_in > 0 && { stood_in, ...(stood_in_plies && { stood_in_plies }) };
  const others = others_stood_in?.length ? { others_stood_in } : {};
  const company = { at, friends, ...helped, ...others };
  finishGame({ game: { id: game.id, level, scored: false }, view, ending }, company);
}
