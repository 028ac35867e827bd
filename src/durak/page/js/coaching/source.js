// The game that an address names: one kept on this device, or one packed into a link.

import { loadBoard } from "../board/board.js";
import { perform } from "../connection/requests.js";
import { has, t } from "../i18n/i18n.js";
import { levelName } from "../i18n/names.js";
import { tellApart } from "../i18n/namesakes.js";
import { characterName, computerName, shortName } from "../i18n/words.js";
import { Problem } from "../problem.js";
import { isPacked, unpack } from "../store/link.js";
import { getRecord, getResult } from "../store/results.js";

/**
 * @typedef {object} Source
 * @property {string} name the game's id, or its packed record
 * @property {import("../store/results.js").Result | null} result null for a game from elsewhere
 * @property {import("../connection/types.js").Replay} replay
 * @property {number} seat the side from which it is seen
 * @property {string[]} players
 * @property {(string | null)[]} faces by seat: the level of a computer whose level is known
 */

/** @param {string} name @param {number} seat */
export function addressOf(name, seat) {
  return `${name}~${seat}`;
}

/** @param {string} written the name in the record @param {number} seat */
function playerName(written, seat) {
  if (has(`level.${written.toLowerCase()}`)) return levelName(written.toLowerCase());
  // These stand for whoever played the game, who need not be the person reading it now.
  return written && !["You", "Player"].includes(written)
    ? written
    : t("study.player", { number: seat + 1 });
}

/** @param {string} address @param {AbortSignal} signal @returns {Promise<Source>} */
export async function loadSource(address, signal) {
  const [name = "", seatText] = address.split("~");
  const result = isPacked(name) ? null : getResult(name);
  const record = isPacked(name) ? await unpack(name) : getRecord(name);
  if (record === null) throw new Problem("not_on_device");
  /** @type {import("../connection/types.js").Replay} */
  const replay = await perform("replay", { record }, { signal });
  await loadBoard(replay.rules);
  const names = replay.players.map((written, seat, all) => {
    if (!result) return playerName(written, seat);
    if (seat === result.seat) return t("seat.you");
    const friend = result.friends?.[seat];
    if (friend) return shortName(friend);
    if (all.length > 2) return computerName(seat);
    return has(`character.${result.level}`) ? characterName(result.level) : result.level;
  });
  // As in the room: you, then people, then computers.
  const precedence = (/** @type {number} */ seat) =>
    seat === result?.seat ? 0 : result?.friends?.[seat] ? 1 : 2;
  const players = tellApart(names, precedence);
  const linked = players.findIndex((_, seat) => String(seat) === seatText);
  const faces = replay.players.map((written, seat) => {
    if (result) return precedence(seat) === 2 ? result.level : null;
    return has(`level.${written.toLowerCase()}`) ? written.toLowerCase() : null;
  });
  return { name, result, replay, players, faces, seat: result?.seat ?? Math.max(0, linked) };
}
