/** Draws scenes in a container: the main table, a replay or a position under review. */

import { isLarger, suitOf } from "../cards.js";
import { el, setAttribute, setChildren } from "../dom.js";
import { loadStrings, t } from "../i18n/i18n.js";
import { cardName, seatNames } from "../i18n/words.js";
import { loadCss, onDemand } from "../loader.js";
import { commonCaptions, opponentCaption } from "./captions.js";
import { layout } from "./layout.js";
import { assign, fly, position, seenAt, turn } from "./pieces.js";
import { holdUp } from "./showing.js";

/** @import { Caption } from "./captions.js" */
/** @import { Company } from "./faces.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Scene, Seating } from "./scene.js" */

/**
 * @typedef {object} Look
 * @property {Record<string, string>} [highlights] By card: "good", "bad", "hint" or "picked".
 * @property {(card: string, event: MouseEvent) => void} [onCard] Makes buttons of the near hand
 *   and the open attacks.
 * @property {Set<string>} [enabled] The buttons that can be used; all of them if left out.
 * @property {boolean} [choosing] Whether the cards that can be used should stand out.
 * @property {string} [order] "suit" or "rank".
 * @property {string[]} [names] By seat.
 * @property {Company["faces"]} [faces]
 * @property {Company["fools"]} [fools]
 * @property {number} [duration] Of each card's flight, in milliseconds.
 */

const FLIGHT_MS = 320;
/** Cards that travel together leave one after another, each by this share of a flight. */
const STAGGER = 0.16;
/** However many they are, the last leaves within this share of a flight. */
const LONGEST_STAGGER = 0.8;

const HEAD_TO_HEAD = { layout, seatCaptions: opponentCaption };

/** The same for three seats or more. @type {typeof import("./seats.js") | null} */
let larger = null;

/** Null until `loadBoard` has been called for such a table. */
export const largerTables = () => larger;

/**
 * Fetches what a board needs to draw this table. A game for two needs nothing.
 * @param {Seating} rules
 */
export async function loadBoard({ seats = 2 }) {
  if (seats > 2) await loadSeats();
}

/** The faces, names and words of a table where the others are more than "the computer". */
export async function loadSeats() {
  [larger] = await Promise.all([
    onDemand(() => import("./seats.js")),
    loadStrings("seats"),
    loadCss("seats"),
  ]);
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {Piece} piece
 * @param {Scene} scene
 * @param {Look} look
 */
function dress(piece, { table, trump, shown }, { highlights = {}, enabled, onCard }) {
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
    "data-shown": card !== null && card === shown?.card,
    "data-mark": card && highlights[card],
    "aria-label": beaten ? t("board.beats", { name, attack: cardName(beaten) }) : name,
    "aria-disabled": button && !usable && "true",
    "aria-pressed": button && highlights[card] === "picked" && "true",
  };
  for (const [key, value] of Object.entries(attributes)) setAttribute(piece.element, key, value);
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
 *   `--seats-bottom`, `--table-bottom` and `--hand-top`.
 * @param {{main?: boolean}} [options] The main board's zones have ids.
 */
export function createBoard(container, { main = false } = {}) {
  /** @type {Map<string, {element: HTMLElement, caption: HTMLElement, key: string}>} */
  const zones = new Map();
  const root = el("div", { class: "board" });
  /** @type {Piece[]} */
  let pieces = [];
  /** @type {{scene: Scene, look: Look} | null} */
  let last = null;
  let size = { width: 0, height: 0, band: 0 };

  /** @param {string} name */
  function zoneNamed(name) {
    const zone = zones.get(name) ?? {
      element: el("div", { class: `zone ${name}`, id: main && name, role: "group" }),
      caption: el("div", { class: "caption" }),
      key: "",
    };
    zones.set(name, zone);
    return zone;
  }

  /**
   * @param {string} name
   * @param {Box} box
   * @param {Caption} words
   */
  function drawZone(name, { x, y, width, height }, { label, key = "", content }) {
    const zone = zoneNamed(name);
    const px = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
    Object.assign(zone.element.style, px);
    zone.element.setAttribute("aria-label", label);
    if (zone.key !== label + key) setChildren(zone.caption, ...content());
    zone.key = label + key;
    const inside = pieces.filter((piece) => piece.place.zone === name);
    arrange(zone.element, [...inside.map((piece) => piece.element), zone.caption]);
  }

  /**
   * @param {Scene} scene
   * @param {Look} [look]
   * @returns {number} Milliseconds until the cards that changed hands have landed.
   */
  function draw(scene, look = {}) {
    last = { scene, look };
    if (!size.width) size = measure();
    /** @type {typeof HEAD_TO_HEAD | null} */
    const kind = isLarger(scene) ? larger : HEAD_TO_HEAD;
    root.classList.toggle("unready", !kind);
    if (!size.width || !kind) return 0;
    const duration = reducedMotion() ? 0 : (look.duration ?? FLIGHT_MS);
    const { names = seatNames(scene), faces, fools, order = "suit" } = look;
    const laidOut = holdUp(kind.layout(scene, size, order, faces !== undefined), scene, size);
    const { zones: boxes, places, stacked, terse = false, narrow = false } = laidOut;
    let travellers = 0;
    let landed = 0;
    pieces = assign(pieces, places);
    const leaving = pieces.filter((piece, i) => piece.place.zone !== places[i].zone).length;
    const stagger = Math.min(STAGGER, LONGEST_STAGGER / leaving) * duration;
    pieces.forEach((piece, i) => {
      const [was, place, from] = [piece.place, places[i], seenAt(piece)];
      const travels = was.zone !== place.zone;
      const delay = travels ? travellers++ * stagger : 0;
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

    const seats = kind.seatCaptions(scene, { names, faces, fools }, laidOut);
    const words = { ...commonCaptions(scene, names), ...seats };
    const present = Object.keys(boxes);
    arrange(
      root,
      present.map((name) => zoneNamed(name).element),
    );
    for (const name of present) drawZone(name, boxes[name], words[name]);
    for (const [name, px] of Object.entries(laidOut.lengths)) {
      root.style.setProperty(`--${name}`, `${px}px`);
    }
    root.classList.toggle("choosing", look.choosing ?? false);
    root.classList.toggle("stacked", stacked);
    root.classList.toggle("terse", terse);
    root.classList.toggle("narrow", narrow);
    const { deck, discard, table, hand, ...others } = boxes;
    const edges = {
      "seats-bottom": Math.max(...Object.values(others).map((box) => box.y + box.height)),
      "table-bottom": table.y + table.height,
      "hand-top": scene.hands[scene.seat].length ? hand.y : hand.y + hand.height,
    };
    for (const [name, px] of Object.entries(edges)) {
      container.style.setProperty(`--${name}`, `${px}px`);
    }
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

  return {
    draw,
    drag,
    destroy,
    /** @param {string} name */
    zone: (name) => zoneNamed(name).element,
    /** The cards of a zone that can be pressed. @type {(name: string) => HTMLElement[]} */
    cardsIn: (name) => [...zoneNamed(name).element.querySelectorAll("button")],
  };
}
