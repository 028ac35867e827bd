/** What a room's state means for those at its table. Pure. */

import { language, t } from "../i18n/i18n.js";
import { levelName } from "../i18n/names.js";
import { tellApart } from "../i18n/namesakes.js";
import { characterName, computerName, shortName } from "../i18n/words.js";

/** @import { Member, RoomState, Seated, View } from "../connection/types.js" */

/** As long as someone with a card to add might take to decide against it. */
const PASS_MS = { least: 900, most: 2600 };
/** When everyone can see that there is nothing to decide. */
const PLAIN_PASS_MS = 600;

/** Each seat has a colour, and a name for its computer. */
const MOST_SEATS = 6;

/**
 * The people at the table, with a seat or without.
 * @param {RoomState} room
 * @returns {Member[]}
 */
export const everyone = ({ players, waiting }) => [
  ...players.flatMap((one) =>
    one?.name && one.id !== null && !one.removed ? { ...one, id: one.id, name: one.name } : [],
  ),
  ...waiting,
];

/** @param {RoomState} room */
export const selfIn = (room) => everyone(room).find(({ id }) => id === room.player);

/** @param {RoomState} room */
export const isHost = ({ player, host_id }) => player === host_id;

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language()).format(names);

/**
 * The names of the seats, and then of those who wait. No two are alike, and nobody else is "You".
 * @param {RoomState} room
 */
function allNames({ players, waiting = [], seat: own }) {
  const all = [...players, ...waiting];
  const names = all.map((one) => shortName(one?.name ?? ""));
  const computers = [...players.keys()].filter((seat) => players[seat] && !players[seat].name);
  const taken = new Set([...names, ...computers.map(computerName)]);
  for (const seat of computers) {
    const usual = players.length > 2 ? computerName(seat) : characterName(players[seat]?.level);
    // A computer gives way to its namesake. Seats two apart have names of the same gender.
    const others = [2, 4].map((step) => computerName((seat + step) % MOST_SEATS));
    const spare = names.includes(usual) && others.find((name) => !taken.has(name));
    names[seat] = spare || usual;
    taken.add(names[seat]);
  }
  if (own !== null) names[own] = t("seat.you");
  // Of two people, the one who came first keeps the plain name wherever they sit.
  return tellApart(names, (at) => (at === own ? -1 : (all[at]?.id ?? Number.MAX_SAFE_INTEGER)));
}

/** What each seat is called. @param {RoomState} room */
export const namesOf = (room) => allNames(room).slice(0, room.players.length);

/**
 * What the others call a person. It is empty for someone who has gone.
 * @param {RoomState} room
 * @param {number | null} id
 */
export function nameOf(room, id) {
  const at = [...room.players, ...room.waiting].findIndex((one) => one?.name && one.id === id);
  return allNames({ ...room, seat: null })[at] ?? "";
}

/** @type {Seated} */
const COMPUTER = {
  ...{ id: null, name: null, face: null, level: null, connected: true, away: null },
  ...{ gave_up: false, removed: false, hand_over_at: null, rematch: false },
  ...{ fools: 0, epaulettes: 0, computer_moves: 0, took_part: null },
};

/**
 * Once a game is over, the room as it would be if the next were dealt now.
 * @param {RoomState} room
 * @returns {RoomState}
 */
export function nextGame(room) {
  if (!room.next || !room.game) return room;
  const { seats, level, ...setup } = room.next;
  const people = everyone(room);
  const players = seats.map((id) => {
    const person = people.find((one) => one.id === id);
    return person ? { ...COMPUTER, ...person, gave_up: false } : { ...COMPUTER, level };
  });
  // Whoever gives up a seat joins the back of the queue.
  const queue = [...new Set([...room.waiting, ...people])];
  const waiting = queue
    .filter(({ id }) => !seats.includes(id))
    .map((one) => ({ ...one, gave_up: false }));
  const seat = seats.includes(room.player) ? seats.indexOf(room.player) : null;
  return { ...room, ...setup, players, waiting, seat };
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

/**
 * A person's own face, or the animal of a computer's level.
 * @param {Partial<Seated> | null} player
 */
export const faceFor = (player) => (player?.name ? player.face : player?.level) ?? null;

/** The seat whose colour a person without one wears. @param {number} id */
export const hueOf = (id) => id % MOST_SEATS;

/** The faces on the table itself, to go with `namesInGame`. @param {RoomState} room */
export const facesInGame = ({ players }) =>
  players.map((player) => (satOut(player) ? "club" : faceFor(player)));

/**
 * @param {Partial<Seated> | null} player
 * @returns {"left" | "away" | "gave_up" | "lost" | null}
 */
export function absenceOf(player) {
  if (player?.gave_up && player.away !== "left") return "gave_up";
  if (player?.away) return player.away === "left" ? "left" : "away";
  return player && !player.connected ? "lost" : null;
}

/**
 * The seats that the player may stop waiting for.
 * @param {RoomState} room
 * @param {number} now
 */
export function overdueSeats(room, now) {
  const { players, seat: own, phase } = room;
  const me = selfIn(room);
  if (!me || me.away || (phase === "over" && !me.rematch)) return [];
  const overdue = (/** @type {number} */ seat) => (players[seat]?.hand_over_at ?? Infinity) <= now;
  return [...players.keys()].filter((seat) => seat !== own && overdue(seat));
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
 * nothing that is hidden, nor on the player's speed setting. As with a person's answers, most are
 * quick and a few are slow.
 * @param {View} view
 * @param {number} [chance] From 0 to 1.
 */
export function passDelay({ table, limit, hand }, chance = Math.random()) {
  if (table.length >= limit || !hand.length) return PLAIN_PASS_MS;
  return PASS_MS.least + chance ** 2 * (PASS_MS.most - PASS_MS.least);
}
