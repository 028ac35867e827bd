/** Draws scenes in a container: the main table, a replay or a position under review. */

import { suitSign } from "../art/deck.js";
import { suitOf } from "../cards.js";
import { t } from "../i18n/i18n.js";
import { cardName } from "../i18n/words.js";
import { el, setAttribute, setChildren } from "../ui/dom.js";
import { layout } from "./layout.js";
import { assign, fly, position, seenAt, turn } from "./pieces.js";

/** @import { Place, Zone } from "./layout.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Look
 * @property {Record<string, string>} [marks] By card: "good", "bad", "hint" or "picked".
 * @property {(card: string, event: MouseEvent) => void} [onCard] Makes buttons of the near hand
 *   and the open attacks.
 * @property {Set<string>} [enabled] The buttons that can be used; all of them if left out.
 * @property {boolean} [choosing] Whether the cards that can be used should stand out.
 * @property {string} [order] "suit" or "rank".
 * @property {string} [opponent] The name on the far hand.
 * @property {number} [duration] Of each card's flight, in milliseconds.
 */

/** @type {Zone[]} */
const ZONES = ["opponent", "deck", "discard", "table", "hand"];
const FLIGHT_MS = 320;
/** Cards that travel together leave one after another, each by this share of a flight. */
const STAGGER = 0.16;
const MOST_STAGGERED = 12;

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {Piece} piece
 * @param {Scene} scene
 * @param {Look} look
 */
function dress(piece, { table, trump }, { marks = {}, enabled, onCard }) {
  const { zone, card } = piece.place;
  const open = table.some((pair) => pair.attack === card && !pair.defence);
  const named = card !== null && (zone === "hand" || open);
  const button = named && onCard !== undefined;
  if (button !== piece.element instanceof HTMLButtonElement) {
    const element = el(button ? "button" : "div", { type: button && "button" });
    element.append(...piece.element.childNodes);
    piece.element.remove();
    piece.element = element;
  }
  const usable = button && (enabled?.has(card) ?? true);
  const beaten = table.find((pair) => card && pair.defence === card)?.attack;
  const name = card && cardName(card, trump);
  const attributes = {
    class: card && suitOf(card) === trump ? "piece trump" : "piece",
    role: card && !button && "img",
    tabindex: button && (usable ? 0 : -1),
    "data-face": card,
    "data-card": named && card,
    "data-mark": card && marks[card],
    "aria-label": beaten ? t("board.beats", { name, attack: cardName(beaten) }) : name,
    "aria-disabled": button && !usable && "true",
    "aria-pressed": button && marks[card] === "picked" && "true",
  };
  for (const [key, value] of Object.entries(attributes)) setAttribute(piece.element, key, value);
}

/**
 * @param {Scene} scene
 * @param {Place[]} places
 * @param {string} opponent
 * @returns {Record<Zone, {label: string, shown: (Node | string | false)[]}>}
 */
function captions({ trump, deck_size }, places, opponent) {
  /** @param {Zone} zone */
  const count = (zone) => places.filter((place) => place.zone === zone).length;
  /** @param {import("../ui/dom.js").Child[]} content */
  const badge = (...content) => el("span", { class: "badge", "aria-hidden": "true" }, ...content);
  const suit = trump && t(`suit.${trump}`);
  const seal = trump && !deck_size && el("span", { class: "seal" }, suitSign(trump));
  return {
    opponent: {
      label: t("board.opponent", { name: opponent, count: count("opponent") }),
      shown: [badge(opponent, el("b", {}, count("opponent")))],
    },
    deck: {
      label: t(deck_size ? "board.deck" : "board.noDeck", { count: deck_size, suit }),
      shown: [seal, trump && badge(deck_size > 0 && suitSign(trump), el("b", {}, deck_size))],
    },
    discard: {
      label: t("board.discard", { count: count("discard") }),
      shown: [badge(t("board.discarded"), el("b", {}, count("discard")))],
    },
    table: {
      label: t("board.table"),
      shown: [trump && el("span", { class: "watermark" }, suitSign(trump))],
    },
    hand: { label: t("board.hand", { count: count("hand") }), shown: [] },
  };
}

/**
 * Moves only what is out of order, since a moved element loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/**
 * @param {HTMLElement} container Its `--band` is kept clear beneath the table, and it is told
 *   `--table-top` and `--table-bottom`.
 * @param {{main?: boolean}} [options] The main board's zones have ids.
 */
export function createBoard(container, { main = false } = {}) {
  const zones = ZONES.map((name) => ({
    name,
    element: el("div", { class: `zone ${name}`, id: main && name, role: "group" }),
    caption: el("div", { class: "caption" }),
  }));
  const root = el("div", { class: "board" }, ...zones.map((zone) => zone.element));
  /** @type {Piece[]} */
  let pieces = [];
  /** @type {{scene: Scene, look: Look} | null} */
  let last = null;
  let size = { width: 0, height: 0, band: 0 };

  /**
   * @param {Scene} scene
   * @param {Look} [look]
   * @returns {number} Milliseconds until the cards that changed hands have landed.
   */
  function draw(scene, look = {}) {
    last = { scene, look };
    if (!size.width) size = measure();
    if (!size.width) return 0;
    const duration = reducedMotion() ? 0 : (look.duration ?? FLIGHT_MS);
    const { zones: boxes, places, stacked } = layout(scene, size, look.order ?? "suit");
    let travellers = 0;
    let landed = 0;
    pieces = assign(pieces, places);
    pieces.forEach((piece, i) => {
      const [was, place, from] = [piece.place, places[i], seenAt(piece)];
      const travels = was.zone !== place.zone;
      const delay = travels ? Math.min(travellers++, MOST_STAGGERED) * STAGGER * duration : 0;
      const timing = { duration: was === place ? 0 : duration, delay };
      piece.place = place;
      dress(piece, scene, look);
      position(piece, boxes[place.zone]);
      if (piece.art ? was.card !== place.card : !place.buried) {
        turn(piece, { ...timing, duration: place.card || piece.art ? timing.duration : 0 });
      }
      if (travels) {
        landed = delay + duration;
        hold(piece, null);
      }
      if (JSON.stringify(was.pose) !== JSON.stringify(place.pose)) fly(piece, from, timing);
    });

    const words = captions(scene, places, look.opponent ?? t("seat.computer"));
    for (const { name, element, caption } of zones) {
      const { x, y, width, height } = boxes[name];
      const px = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
      Object.assign(element.style, px);
      element.setAttribute("aria-label", words[name].label);
      setChildren(caption, ...words[name].shown);
      const inside = pieces.filter((piece) => piece.place.zone === name);
      arrange(element, [...inside.map((piece) => piece.element), caption]);
    }
    root.classList.toggle("choosing", look.choosing ?? false);
    root.classList.toggle("stacked", stacked);
    container.style.setProperty("--table-top", `${boxes.table.y}px`);
    container.style.setProperty("--table-bottom", `${boxes.table.y + boxes.table.height}px`);
    return landed;
  }

  function measure() {
    const band = Number.parseFloat(getComputedStyle(container).getPropertyValue("--band")) || 0;
    return { width: root.clientWidth, height: root.clientHeight, band };
  }

  /**
   * @param {Piece} piece
   * @param {Piece["held"]} offset
   */
  function hold(piece, offset) {
    piece.held = offset;
    piece.element.style.translate = offset ? `${offset.x}px ${offset.y}px` : "";
    piece.element.toggleAttribute("data-held", offset !== null);
  }

  /**
   * Carries a card in the hand away from its place, or with null lets it glide back.
   * @param {string} card
   * @param {Piece["held"]} offset
   */
  function drag(card, offset) {
    const piece = pieces.find(({ place }) => place.card === card && place.zone === "hand");
    if (!piece) return;
    const from = seenAt(piece);
    hold(piece, offset);
    fly(piece, from, { duration: offset || reducedMotion() ? 0 : FLIGHT_MS / 2, delay: 0 });
  }

  root.addEventListener("click", (event) => {
    const card = /** @type {Element} */ (event.target).closest("button")?.dataset.card;
    if (card) last?.look.onCard?.(card, event);
  });
  const resizes = new ResizeObserver(() => {
    const before = size;
    size = measure();
    if (!last || JSON.stringify(before) === JSON.stringify(size)) return;
    const { scene, look } = last;
    draw(scene, before.width === size.width ? look : { ...look, duration: 0 });
    last = { scene, look };
  });
  container.append(root);
  resizes.observe(root);

  function destroy() {
    resizes.disconnect();
    root.remove();
  }
  return { draw, drag, destroy };
}
