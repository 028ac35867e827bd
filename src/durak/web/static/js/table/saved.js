/** The games in progress, kept so that a reload or another tab carries on at the same move. */

import { after } from "../board/scene.js";
import { DECK_SIZE } from "../cards.js";
import { onOtherTab, read, remove, write } from "../store/device.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { GameEvent, Reply } from "../connection/types.js" */

/**
 * What the page saw for itself of a deal, to hold against the order revealed at the end.
 * @typedef {object} Witness
 * @property {string | null} commitment As it was given before the first move.
 * @property {{at: number, cards: string[]}[]} cards Runs of cards, by their place in the deal.
 */

/**
 * @typedef {object} Session
 * @property {Reply} reply The server's last word.
 * @property {string | null} pending A move made and not yet answered.
 * @property {{scene: Scene, events: GameEvent[]} | null} pause The beaten table and the events
 *   that wait behind the defender's Done.
 * @property {Witness} witness
 */

/**
 * A practice game lies on top of the scored one, which is there again when it is left.
 * @typedef {{scored: Session | null, practice: Session | null}} Saved
 */

/** @param {any} scene */
const isScene = (scene) =>
  Array.isArray(scene.table) &&
  scene.table.every((/** @type {any} */ pair) => typeof pair.attack === "string") &&
  typeof scene.trump === "string" &&
  Number.isInteger(scene.deck_size) &&
  [0, 1].includes(scene.seat);

/** @param {any} session */
function isSession(session) {
  if (session === null) return true;
  const { reply, pending, pause, witness } = session;
  const { view } = reply;
  const lists = [view.hand_sizes, view.movers, reply.events, witness.cards];
  const texts = [reply.token, reply.game.id, reply.game.level, pending ?? ""];
  return (
    isScene(view) &&
    lists.every(Array.isArray) &&
    [...texts, ...view.hand, ...view.legal_moves].every((text) => typeof text === "string") &&
    Boolean(view.refusals && view.rules) &&
    (!pause || (isScene(pause.scene) && [pause.events, ...pause.scene.hands].every(Array.isArray)))
  );
}

/**
 * @param {any} data
 * @returns {data is Saved}
 */
const isSaved = (data) => isSession(data.scored) && isSession(data.practice);

const ENTRY = "current";

const readSaved = () => read(ENTRY, isSaved) ?? { scored: null, practice: null };

let lastSeen = "";

/** The game that should be on the table. */
export function load() {
  const saved = readSaved();
  lastSeen = JSON.stringify(saved);
  return saved.practice ?? saved.scored;
}

export const changedElsewhere = () => JSON.stringify(readSaved()) !== lastSeen;

/** @param {() => void} listener */
export const onSavedElsewhere = (listener) => onOtherTab(ENTRY, listener);

/** @param {Partial<Saved>} changes */
export function store(changes) {
  const saved = { ...readSaved(), ...changes };
  lastSeen = JSON.stringify(saved);
  if (saved.scored || saved.practice) write(ENTRY, saved);
  else remove(ENTRY);
}

/**
 * @param {Witness} witness
 * @param {Scene} before
 * @param {GameEvent[]} events
 * @returns {Witness}
 */
function observe(witness, before, events) {
  const cards = [...witness.cards];
  let scene = before;
  for (const event of events) {
    if (event.type === "deal" && event.face_up) {
      cards.push({ at: 0, cards: event.hand }, { at: DECK_SIZE - 1, cards: [event.face_up] });
    } else if (event.type === "draw" && event.seat === scene.seat) {
      cards.push({ at: DECK_SIZE - scene.deck_size, cards: event.cards });
    }
    scene = after(scene, event);
  }
  return { ...witness, cards };
}

/**
 * The session once a reply has come, and the events to show before the player acts again.
 * @param {Session | null} previous
 * @param {Scene} before Where the events start.
 * @param {Reply} reply
 * @param {GameEvent[]} events
 * @returns {{session: Session, shown: GameEvent[]}}
 */
export function advance(previous, before, reply, events) {
  const stop = events.findIndex(
    (event, i) =>
      event.type === "done" && event.seat !== before.seat && events[i + 1]?.type === "discard",
  );
  const shown = stop < 0 ? events : events.slice(0, stop);
  const pause =
    stop < 0 ? null : { scene: shown.reduce(after, before), events: events.slice(stop) };
  const earlier = previous?.witness ?? { commitment: reply.game.commitment, cards: [] };
  const witness = observe(earlier, before, events);
  return { session: { reply, pending: null, pause, witness }, shown };
}
