/** Getting each of a room's finished games into the player's history, seen to end or not. */

import { askRoom, isClosed } from "../connection/rooms.js";
import { hasServer } from "../loader.js";
import { isSaving } from "../store/entries.js";
import { allSeats, forgetSeat, getSeat, keepGame, keepSeat } from "../store/rooms.js";
import { missesGames } from "./people.js";

/** @import { Access } from "../connection/rooms.js" */
/** @import { FinishedGames, RoomState } from "../connection/types.js" */

/** A seat that was asked for and never given is forgotten after this long. */
const UNANSWERED_MS = 24 * 60 * 60 * 1000;

/** By room, the last game taken in on this visit, stored or not. @type {Map<string, number>} */
const taken = new Map();
/** @type {Map<string, Promise<FinishedGames | null>>} */
const asking = new Map();

/** @param {string} room */
const lastKept = (room) => Math.max(getSeat(room)?.kept ?? 0, taken.get(room) ?? 0);

/** A game that the device could not store is asked for again at the next visit.
 * @param {RoomState} ended */
function noteKept({ room, game }) {
  if (!game || game.number <= lastKept(room)) return;
  taken.set(room, game.number);
  if (isSaving() && getSeat(room)) keepSeat(room, { kept: game.number });
}

/** @param {Access} access */
async function fetchGames(access) {
  try {
    /** @type {FinishedGames} */
    const found = await askRoom(access, `games?after=${lastKept(access.room)}`);
    for (const { room, ended_at } of found.games) {
      keepGame(room, ended_at ? Math.round(ended_at * 1000) : undefined);
      noteKept(room);
    }
    if (found.closed && isSaving()) forgetSeat(access.room);
    return found;
  } catch (error) {
    if (isClosed(error)) forgetSeat(access.room);
    return null;
  } finally {
    asking.delete(access.room);
  }
}

/**
 * Takes in the games that ended without the player, and forgets a seat that can bring no more.
 * @param {Access} access
 * @returns {Promise<FinishedGames | null>} Null if it failed. The next call asks for them again.
 */
export function collectGames(access) {
  const answer = asking.get(access.room) ?? fetchGames(access);
  asking.set(access.room, answer);
  return answer;
}

/**
 * Does that for every seat that this device holds.
 * @returns {Promise<string[]>} The rooms where a game of the player's is still going on.
 */
export async function collectEverywhere() {
  if (!hasServer) return [];
  const rooms = allSeats().map(async ({ room, key, at }) => {
    if (!key && Date.now() - at > UNANSWERED_MS) forgetSeat(room);
    return key && (await collectGames({ room, key }))?.unfinished ? [room] : [];
  });
  return (await Promise.all(rooms)).flat();
}

/**
 * Keeps the game on the table if it has ended, and any that ended unseen before it.
 * @param {Access} access
 * @param {RoomState} room
 */
export function keepUpWith(access, room) {
  keepGame(room);
  if (missesGames(room, lastKept(access.room))) collectGames(access);
  else if (room.phase === "over") noteKept(room);
}
