/** The games in progress, kept so that a reload or another tab carries on at the same move. */

import { sceneOf } from "../board/scene.js";
import { onOtherTab, read, remove, write } from "../store/entries.js";

/** @typedef {import("../table/session.js").Session<import("../connection/types.js").Reply>} Game */

/** From the top: each lies on those after it, which are there again when it is left. */
const SLOTS = /** @type {const} */ (["tutorial", "practice", "daily", "scored"]);

/** @typedef {(typeof SLOTS)[number]} Slot */
/** @typedef {Partial<Record<Slot, Game | null>>} Saved */

const ENTRY = "current";
const SHELVED = "shelved";

/** @param {any} scene */
const isScene = (scene) =>
  Array.isArray(scene.table) &&
  scene.table.every((/** @type {any} */ pair) => typeof pair.attack === "string") &&
  typeof scene.trump === "string" &&
  Number.isInteger(scene.deck_size) &&
  Number.isInteger(scene.seat) &&
  scene.seat in (scene.hands ?? scene.hand_sizes);

/** @param {any} session */
function isSession(session) {
  const { reply, pending, pause, witness, bouts = [] } = session;
  const { view } = reply;
  const lists = [view.hand_sizes, view.history, view.movers, reply.events, witness.cards, bouts];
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
const isSaved = (data) =>
  "scored" in data && SLOTS.every((slot) => !data[slot] || isSession(data[slot]));

/**
 * Fills in what the first release did not save. Its games were all for two.
 * @param {any} session
 * @returns {Game}
 */
export function upgraded(session) {
  if (session.bouts) return session;
  const { reply, pause } = session;
  const { seat, attacker, history, movers, legal_moves } = reply.view;
  const to_move = legal_moves.length ? seat : null;
  const view = { move_refusals: {}, defender: 1 - attacker, to_move, out: [], ...reply.view };
  const game = { can_undo: movers.includes(seat), ...reply.game };
  const beaten = { attacker: 1 - seat, defender: seat, to_move: null, taking: false };
  return {
    ...session,
    reply: { ...reply, view, game },
    pause: pause && { ...pause, scene: { ...sceneOf(view), ...beaten, ...pause.scene } },
    bouts: [...history.keys()].filter((i) => history[i] === "done").map((i) => i + 1),
  };
}

/** @returns {Saved} */
const readSaved = (entry = ENTRY) => read(entry, isSaved) ?? { scored: null, practice: null };

/** @param {string} entry @param {Saved} saved */
function put(entry, saved) {
  if (SLOTS.some((slot) => saved[slot])) write(entry, saved);
  else remove(entry);
}

let lastSeen = "";

/** The game that should be on the table. */
export function load() {
  const saved = readSaved();
  lastSeen = JSON.stringify(saved);
  const slot = SLOTS.find((name) => saved[name]);
  return slot ? { slot, session: upgraded(saved[slot]) } : null;
}

/** @param {Slot} slot */
export const savedGame = (slot) => readSaved()[slot] ?? null;

/** Whether an ordinary scored game is in progress, on the table or beneath another. */
export const hasWaitingGame = () => savedGame("scored") !== null;

export const changedElsewhere = () => JSON.stringify(readSaved()) !== lastSeen;

/** @param {() => void} listener */
export const onSavedElsewhere = (listener) => onOtherTab(ENTRY, listener);

/** @param {Saved} changes */
export function store(changes) {
  put(ENTRY, { ...readSaved(), ...changes });
  lastSeen = JSON.stringify(readSaved());
}

export const hasShelved = () => read(SHELVED, isSaved) !== null;

/** The games in progress change places with those that were set aside. */
export function swapShelved() {
  const [current, shelved] = [readSaved(), readSaved(SHELVED)];
  put(SHELVED, current);
  put(ENTRY, shelved);
}

/**
 * Drops a game that has ended or cannot go on, unless another tab has put another in its place.
 * @param {string} id
 */
export function forget(id) {
  const saved = readSaved();
  const slot = SLOTS.find((name) => saved[name]?.reply.game.id === id);
  if (slot) store({ [slot]: null });
}
