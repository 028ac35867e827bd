/** Dragging or flicking a card from the hand onto the table, or onto the attack that it beats. */

/** Further than a finger wanders during a tap. */
const DRAG_PX = 12;
/** An upward stroke as quick as this throws the card, however short it is. */
const FLICK_MS = 300;

/**
 * The open attack under the pointer, or failing that the one that the card covers most.
 * @param {HTMLElement[]} attacks
 * @param {PointerEvent} drop
 * @param {DOMRect} card
 */
function attackUnder(attacks, { x, y }, card) {
  const overlaps = attacks.map((attack) => {
    const { left, right, top, bottom } = attack.getBoundingClientRect();
    const pointed = x >= left && x <= right && y >= top && y <= bottom;
    const width = Math.max(0, Math.min(right, card.right) - Math.max(left, card.left));
    const height = Math.max(0, Math.min(bottom, card.bottom) - Math.max(top, card.top));
    return { attack: attack.dataset.card, area: pointed ? Infinity : width * height };
  });
  return overlaps.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area)[0]?.attack ?? null;
}

/**
 * @param {PointerEvent} press
 * @param {PointerEvent} release
 */
function isFlick(press, release) {
  const up = press.y - release.y;
  const quick = release.timeStamp - press.timeStamp < FLICK_MS;
  return quick && up > DRAG_PX && up > Math.abs(release.x - press.x);
}

/**
 * A mouse that lets go of a card also clicks it, which would play a card being put back.
 * @param {HTMLElement} hand
 */
function ignoreClick(hand) {
  /** @param {Event} click */
  const swallow = (click) => click.stopPropagation();
  hand.addEventListener("click", swallow, { capture: true });
  setTimeout(() => hand.removeEventListener("click", swallow, { capture: true }));
}

/**
 * @param {import("./surface.js").Surface} surface
 * @param {AbortSignal} alive
 * @param {object} table
 * @param {() => boolean} table.allowed
 * @param {(card: string, onto: string | null) => void} table.drop
 * @param {() => void} table.putBack A card was lifted, but not far or fast enough to be played.
 */
export function watchDrags({ board }, alive, { allowed, drop, putBack }) {
  const hand = board.zone("hand");

  /** @param {PointerEvent} press */
  function onPress(press) {
    const piece = /** @type {Element} */ (press.target).closest("button");
    const card = piece?.dataset.card;
    if (!piece || !card || !press.isPrimary || press.button !== 0 || !allowed()) return;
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
      ignoreClick(hand);
      if (event.type === "pointerup" && piece.parentElement === hand) {
        const box = (piece.firstElementChild ?? piece).getBoundingClientRect();
        const lifted = box.top + box.height / 2 < hand.getBoundingClientRect().top;
        if (lifted) drop(card, attackUnder(board.cardsIn("table"), event, box));
        else if (isFlick(press, event)) drop(card, null);
        else putBack();
      }
      board.drag(card, null);
    };

    const { signal } = gesture;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }
  hand.addEventListener("pointerdown", onPress, { signal: alive });
}
