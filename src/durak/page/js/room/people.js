/** What a room's state means for those at its table. Pure. */

import { t } from "../i18n/i18n.js";
import { levelName } from "../i18n/names.js";
import { tellApart } from "../i18n/namesakes.js";
import { characterName, computerName, shortName } from "../i18n/words.js";

/** @import { RoomState, Seated, View } from "../connection/types.js" */

/** As long as someone with a card to add might take to decide against it. */
const PASS_MS = { least: 900, most: 2600 };
/** When everyone can see that there is nothing to decide. */
const PLAIN_PASS_MS = 600;

/**
 * What each seat is called. No two are alike, and nobody else is "You".
 * @param {RoomState} room
 */
export function namesOf({ players, seat: own }) {
  const names = players.map((player, seat) => {
    if (seat === own) return t("seat.you");
    if (!player) return "";
    const computer = players.length > 2 ? computerName(seat) : characterName(player.level);
    return shortName(player.name ?? computer);
  });
  // It is a computer that gives way to its namesake.
  return tellApart(names, (seat) => (seat === own ? 0 : players[seat]?.name ? 1 : 2));
}

/** Whether Club played a person's seat from the deal to the end. @param {Seated | null} player */
const satOut = (player) => Boolean(player?.name) && player?.took_part === false;

/**
 * The names on the table itself, where a game that has ended names only those who played it.
 * @param {RoomState} room
 */
export function namesInGame(room) {
  const players = room.players.map((player) =>
    player && satOut(player) ? { ...player, name: levelName("club") } : player,
  );
  return namesOf({ ...room, players });
}

/** A person's own face, or the animal of a computer's level. @param {Seated | null} player */
export const faceFor = (player) => (player?.name ? null : player?.level) ?? null;

/** The faces on the table itself, to go with `namesInGame`. @param {RoomState} room */
export const facesInGame = ({ players }) =>
  players.map((player) => (satOut(player) ? "club" : faceFor(player)));

/** @param {Seated | null} player @returns {"left" | "away" | "lost" | null} */
export function absenceOf(player) {
  if (player?.away) return player.away === "left" ? "left" : "away";
  return player && !player.connected ? "lost" : null;
}

/**
 * A seat that the player may stop waiting for, or null.
 * @param {RoomState} room
 * @param {number} now
 */
export function overdueSeat({ players, seat: own, phase }, now) {
  const me = players[own ?? -1];
  if (!me || me.away || (phase === "over" && !me.rematch)) return null;
  const seat = players.findIndex((one) => one !== me && (one?.hand_over_at ?? Infinity) <= now);
  return seat < 0 ? null : seat;
}

/**
 * The clock starts late after a deal or the computers' moves, and until then it reads full.
 * @param {RoomState} room
 * @param {number} now
 */
export function secondsLeft({ game, clock }, now) {
  if (!clock || typeof game?.deadline !== "number") return null;
  return Math.max(0, Math.min(clock, game.deadline - now));
}

/**
 * How often each seat has been the fool.
 * @param {RoomState} room
 * @param {boolean} endShown Until it is, this game's fools are left out, so as not to give it away.
 */
export const foolsOf = ({ players, view }, endShown) =>
  players.map((player, seat) => {
    const unseen = !endShown && !satOut(player) && (view?.outcome?.fools.includes(seat) ?? false);
    return (player?.fools ?? 0) - Number(unseen);
  });

/**
 * How many epaulettes each seat has worn.
 * @param {RoomState} room
 * @param {boolean} endShown As for `foolsOf`.
 */
export const epaulettesOf = ({ players, view }, endShown) =>
  players.map((player, seat) => {
    const unseen = !endShown && !satOut(player) && view?.outcome?.epaulettes_on === seat;
    return (player?.epaulettes ?? 0) - (unseen ? (view?.outcome?.epaulettes ?? 0) : 0);
  });

/**
 * The other people, by their answer about a rematch. Those who are away are not asked.
 * @param {RoomState} room
 */
export function rematchAnswers({ players, seat: own }) {
  const others = [...players.keys()].filter((seat) => seat !== own && players[seat]?.name);
  const present = others.filter((seat) => !players[seat]?.away);
  return {
    asking: present.filter((seat) => players[seat]?.rematch),
    awaited: present.filter((seat) => !players[seat]?.rematch),
    away: others.filter((seat) => players[seat]?.away),
  };
}

/**
 * Whether the player took part in a game before the one on the table that was not seen to end.
 * @param {RoomState} room
 * @param {number} kept The number of the last game that was.
 */
export const missesGames = ({ game, games_played }, kept) =>
  games_played.some((number) => number > kept && number !== game?.number);

/**
 * How long the page waits before it passes for a player who has nothing to add. It depends on
 * nothing that is hidden, nor on the player's speed setting.
 * @param {View} view
 * @param {number} [chance] From 0 to 1.
 */
export function passDelay({ table, limit, hand }, chance = Math.random()) {
  if (table.length >= limit || !hand.length) return PLAIN_PASS_MS;
  return PASS_MS.least + chance * (PASS_MS.most - PASS_MS.least);
}
