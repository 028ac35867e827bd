/** Showing the server's events one at a time: in movement, in words and in sound. */

import { after } from "../board/scene.js";
import { eventLabel, spoken } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { announce } from "../ui/dialog.js";
import { sleep } from "../ui/dom.js";
import { hold, motion } from "./pace.js";
import { untilLanded } from "./render.js";
import { state, update } from "./state.js";

/** @import { Move } from "../cards.js" */
/** @import { GameEvent } from "../connection/types.js" */

const THINKING_MS = 260;
const READING_MS = 520;
const BEFORE_PICKUP_MS = 600;

/** @type {Partial<Record<GameEvent["type"], string>>} */
const SOUNDS = {
  deal: "deal",
  attack: "lay",
  defend: "beat",
  transfer: "transfer",
  pickup: "take",
  discard: "discard",
  draw: "draw",
};

/** @param {string} [name] */
export function sound(name) {
  if (!name || setting("muted")) return;
  // The game is whole without sound, so a module that cannot be fetched is no error.
  import("../ui/sounds.js")
    .then(({ playSound }) => playSound(/** @type {any} */ (name)))
    .catch(() => {});
}

/**
 * The event that the server will report for the player's own move, to show it without waiting.
 * @param {Move} move
 * @param {number} seat
 * @returns {GameEvent}
 */
export function eventOf({ kind, cards, attack }, seat) {
  if (kind === "defend") return { type: kind, seat, card: cards[0], attack: attack ?? "" };
  return kind === "take" || kind === "done" ? { type: kind, seat } : { type: kind, seat, cards };
}

/**
 * Whether cards tapped ahead of this event could now mean something that was not meant.
 * @param {GameEvent} event
 */
function endsRun(event) {
  const mine = "seat" in event && event.seat === state.scene.seat;
  return event.type === "done" || event.type === (mine ? "take" : "transfer");
}

/** @param {GameEvent} event */
export function show(event) {
  const scene = after(state.scene, event);
  const label = eventLabel(event, scene.seat, scene.trump);
  const quiet = ["done", "draw", "end"].includes(event.type);
  const queue = endsRun(event) && { following: null, queue: [] };
  update({ scene, ...(!quiet && { message: label }), ...queue });
  if (event.type !== "end") announce(spoken(label));
  sound(SOUNDS[event.type]);
}

/**
 * @param {GameEvent[]} events
 * @param {AbortSignal} signal
 */
export async function playEvents(events, signal) {
  let added = false;
  for (const event of events) {
    const theirs = "seat" in event && event.seat !== state.scene.seat;
    const laid = theirs && ["attack", "defend", "transfer", "take"].includes(event.type);
    const before = event.type === "pickup" && added ? hold(BEFORE_PICKUP_MS) : 0;
    await sleep(untilLanded() + (laid ? motion(THINKING_MS) : before), signal);
    if (signal.aborted) return;
    if (event.type !== "done") added = laid;
    show(event);
    if (event.type === "lead" && theirs) await sleep(motion(READING_MS), signal);
  }
  await sleep(untilLanded() / 2, signal);
}
