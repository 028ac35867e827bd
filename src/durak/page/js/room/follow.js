/** Putting a room's updates on a table, each once and in order, at a pace that can be followed. */

import { isMove, seatOf } from "../table/steps.js";

/** @import { RoomGame, RoomUpdate, View } from "../connection/types.js" */
/** @import { Progress } from "../store/rooms.js" */

/**
 * An update as a table takes it.
 * @typedef {Pick<RoomUpdate, "events" | "ending" | "asking"> & {view: View, game: RoomGame}} RoomTurn
 */

/** With more than this many waiting, a page has fallen behind and catches up at once. */
const LONGEST_QUEUE = 4;
/** An onlooker is not kept waiting for a game that ends with more events than this. */
const LONGEST_SHOWN = 40;
/** The seat that someone without one stands behind. */
export const ONLOOKERS_SIDE = 0;

/**
 * @param {RoomUpdate} update
 * @returns {RoomTurn | null} Null in the lobby.
 */
function turnIn({ view, game, events, ending, asking, players }) {
  if (!view || !game) return null;
  const people = players.map((player) => player?.name ?? null);
  const rules = { ...view.rules, people, onlooker: view.seat === null };
  const seat = view.seat ?? ONLOOKERS_SIDE;
  return { view: { ...view, rules, seat }, game, events, ending, asking };
}

/**
 * What the page knows of a game before this turn. A hash that it first meets after the player
 * has moved proves nothing, and is not held against the deal.
 * @param {RoomTurn} turn
 * @param {Progress | null} known
 * @returns {Progress}
 */
function pastOf({ game, view, events }, known) {
  if (known?.id === game.id) return known;
  const early = events[0]?.type === "deal" || !(view.outcome || view.movers.includes(view.seat));
  const witness = { commitment: early ? game.commitment : null, cards: [] };
  return { id: game.id, witness, bouts: [], pending: null };
}

/**
 * @param {Pick<import("../table/table.js").Table<RoomTurn>, "receive" | "rest" | "play" | "state">} table
 * @param {object} start
 * @param {number} start.latest The room's latest update when the page arrived.
 * @param {number} [start.shown] The last one that this device had shown before that.
 * @param {Progress | null} [start.progress] As it was after that one.
 * @param {object} page
 * @param {() => boolean} page.hidden
 * @param {(update: RoomUpdate, live: boolean) => void} page.begin Before its events are shown.
 *   It is not live if it is old news.
 * @param {(update: RoomUpdate) => void} page.end After them.
 */
export function createFollower(table, { latest, shown = 0, progress = null }, page) {
  /** @type {RoomUpdate[]} */
  const queue = [];
  let running = false;
  let first = true;
  /** Whether the table has been shown something and not yet been told to rest. */
  let needsRest = false;
  /** @type {string | null} */
  let unanswered = null;

  /** @returns {Progress | null} */
  function progressNow() {
    const { session } = table.state;
    if (!session) return progress;
    const { reply, witness, bouts } = session;
    const move = session.pending ?? unanswered;
    const pending = move ? { move, ply: reply.game.ply } : null;
    return { id: reply.game.id, witness, bouts, pending };
  }

  /** @param {RoomUpdate} update */
  async function show(update) {
    const dealt = update.events[0]?.type === "deal";
    // The first update gives the place to start from, and may have been shown before a reload.
    const afresh = !update.continues || (first && (update.update <= shown || !dealt));
    const old = update.update < latest || queue.length > LONGEST_QUEUE;
    // A room that starts afresh may have been restored from a backup, with lower numbers.
    if (!update.continues) latest = update.update;
    first = false;
    const turn = turnIn(afresh ? { ...update, events: [] } : update);
    const past = turn && pastOf(turn, progressNow());
    if (past && (afresh || turn.events.length)) {
      unanswered = afresh && past.pending?.ply === turn.game.ply ? past.pending.move : null;
    }
    page.begin(update, !afresh && !old);
    if (past && (afresh || turn.events.length)) {
      const [opening] = turn.events;
      // A person has done their thinking already.
      const byPerson = opening && isMove(opening) && !update.players[seatOf(opening) ?? -1]?.level;
      // Club may have played out a whole game for those who are away.
      const own = update.players[update.seat ?? -1];
      const hurried = own ? own.away || own.gave_up : turn.events.length > LONGEST_SHOWN;
      const unwatched = page.hidden() || (turn.ending && hurried);
      const atOnce = old || unwatched ? Infinity : Number(byPerson ?? 0);
      needsRest = await table.receive(turn, past, atOnce);
    }
    page.end(update);
    if (queue.length || update.update < latest || !needsRest) return;
    const move = unanswered;
    [needsRest, unanswered] = [false, null];
    if (move) table.play(move);
    else table.rest();
  }

  return {
    progress: progressNow,
    /** @param {RoomUpdate} update */
    async push(update) {
      queue.push(update);
      if (running) return;
      running = true;
      try {
        for (let next = queue.shift(); next; next = queue.shift()) await show(next);
      } finally {
        running = false;
      }
    },
    stop() {
      queue.length = 0;
      latest = Infinity;
    },
  };
}
