/** Dragging a card from the hand onto the table, or onto the attack that it should beat. */

import { byId } from "../ui/dom.js";
import { offer } from "./input.js";
import { board } from "./render.js";
import { openAttacks, state } from "./state.js";

/** Further than a finger wanders during a tap. */
const DRAG_PX = 12;

/**
 * The open attack under the pointer, or failing that the one that the card covers most.
 * @param {PointerEvent} drop
 * @param {DOMRect} card
 */
function attackUnder({ x, y }, card) {
  const overlaps = [...byId("table").querySelectorAll("button")].map((attack) => {
    const { left, right, top, bottom } = attack.getBoundingClientRect();
    const pointed = x >= left && x <= right && y >= top && y <= bottom;
    const width = Math.max(0, Math.min(right, card.right) - Math.max(left, card.left));
    const height = Math.max(0, Math.min(bottom, card.bottom) - Math.max(top, card.top));
    return { attack: attack.dataset.card, area: pointed ? Infinity : width * height };
  });
  return overlaps.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area)[0]?.attack ?? null;
}

/** @param {PointerEvent} press */
export function onPress(press) {
  const piece = /** @type {Element} */ (press.target).closest("button");
  const card = piece?.dataset.card;
  if (!piece || !card || !press.isPrimary || press.button !== 0 || state.phase === "over") return;
  const gesture = new AbortController();
  let dragging = false;

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const offset = { x: event.x - press.x, y: event.y - press.y };
    dragging ||= Math.hypot(offset.x, offset.y) > DRAG_PX;
    if (dragging) board.drag(card, offset);
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== press.pointerId) return;
    gesture.abort();
    if (!dragging) return;
    ignoreClick();
    const box = (piece.firstElementChild ?? piece).getBoundingClientRect();
    const lifted = box.top + box.height / 2 < byId("hand").getBoundingClientRect().top;
    if (event.type === "pointerup" && lifted && piece.parentElement === byId("hand")) {
      const defending = state.session?.reply.view.attacker !== state.scene.seat;
      const aimed = defending && openAttacks().length > 1 ? attackUnder(event, box) : null;
      offer(card, aimed ?? state.target);
    }
    board.drag(card, null);
  };

  const { signal } = gesture;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** A mouse that lets go of a card also clicks it, which would play a card being put back. */
function ignoreClick() {
  /** @param {Event} click */
  const swallow = (click) => click.stopPropagation();
  byId("hand").addEventListener("click", swallow, { capture: true });
  setTimeout(() => byId("hand").removeEventListener("click", swallow, { capture: true }));
}
