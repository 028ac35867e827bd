/** Getting each of a room's finished games into the player's history, seen to end or not. */

import { askRoom } from "../connection/rooms.js";
import { getSeat, keepGame, keepSeat } from "../store/rooms.js";
import { missedGames } from "./people.js";

/** @import { RoomState } from "../connection/types.js" */

/**
 * A game that cannot be fetched now is asked for again at the next call.
 * @param {import("../connection/rooms.js").Access} access
 * @param {RoomState} room
 */
export async function collectGames(access, room) {
  keepGame(room);
  const kept = getSeat(access.room)?.kept ?? 0;
  for (const number of missedGames(room, kept)) {
    const ended = await askRoom(access, `games/${number}`).catch(() => null);
    if (!ended) return;
    keepGame(ended);
  }
  const last = (room.game?.number ?? 0) - Number(room.phase === "playing");
  if (last > kept && getSeat(access.room)) keepSeat(access.room, { kept: last });
}
