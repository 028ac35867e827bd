// Grids of cards and of numbers. Each is one stop for Tab, and the arrows move within it.

import { suitSign } from "../../art/deck.js";
import { rankOf, SUITS, suitOf } from "../../cards.js";
import { el, setAttribute } from "../../dom.js";
import { has, t } from "../../i18n/i18n.js";
import { cardName } from "../../i18n/words.js";
import { packCards } from "./draft.js";

const FEW_COLUMNS = 9;
const DOUBLE_TAP_MS = 350;

/** A finger that comes down twice must not also press whatever has taken the first tap's place.
 * @param {HTMLElement} area */
export function ignoreSecondTaps(area) {
  let tappedAt = -Infinity;
  /** @param {MouseEvent} event */
  function check(event) {
    if (event.detail > 1 && event.timeStamp - tappedAt < DOUBLE_TAP_MS) event.stopPropagation();
    tappedAt = event.timeStamp;
  }
  area.addEventListener("click", check, { capture: true });
}

/**
 * @typedef {object} KeyState
 * @property {boolean} [pressed]
 * @property {boolean} [off] It cannot be used.
 * @property {string | null} [elsewhere] Where the card has been put, in words. It can be moved.
 */

/**
 * @param {string[]} names
 * @param {number} columns
 * @param {(key: string) => {class?: string, name?: string, face: (Node | string)[]}} look
 * @param {(key: string) => void} onTap
 */
function grid(names, columns, look, onTap) {
  const keys = names.map((key) => {
    const { name, face, class: kind = "" } = look(key);
    const onclick = () => element.hasAttribute("aria-disabled") || onTap(key);
    const attributes = { type: "button", class: `key ${kind}`, "data-key": key, onclick };
    const element = el("button", { ...attributes, onfocus: () => stopAt(element) }, ...face);
    return { key, name, element };
  });
  const all = keys.map((one) => one.element);
  const usable = (/** @type {HTMLElement} */ one) => !one.hasAttribute("aria-disabled");
  let stop = all[0];

  /** @param {HTMLButtonElement} wanted */
  function stopAt(wanted) {
    stop = wanted;
    for (const one of all) one.tabIndex = one === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    all[all.indexOf(stop) + by]?.focus();
  }

  const element = el("div", { class: "keys", role: "toolbar", onkeydown }, ...all);
  element.style.setProperty("--columns", String(columns));
  return {
    element,
    focus: () => stop.focus({ preventScroll: true }),
    /** @param {string} label @param {(key: string) => KeyState} stateOf */
    draw(label, stateOf) {
      element.setAttribute("aria-label", label);
      for (const { key, name, element: one } of keys) {
        const { pressed = false, off, elsewhere } = stateOf(key);
        setAttribute(one, "aria-label", name && (elsewhere ? `${name}, ${elsewhere}` : name));
        setAttribute(one, "aria-pressed", String(pressed));
        setAttribute(one, "aria-disabled", off && "true");
        setAttribute(one, "data-elsewhere", Boolean(elsewhere));
      }
      stopAt(usable(stop) || stop === document.activeElement ? stop : (all.find(usable) ?? stop));
    },
  };
}

/** @param {number} pack @param {(card: string) => void} onTap
 * @param {string[]} [only] The cards that can be meant. If they are few, the rest are left out. */
export function cardKeys(pack, onTap, only) {
  const few = only && only.length <= 2 * FEW_COLUMNS;
  const cards = few ? only : packCards(pack);
  /** @param {string} card */
  function look(card) {
    const [rank, suit] = [rankOf(card), suitOf(card)];
    const index = el("b", {}, has(`index.${rank}`) ? t(`index.${rank}`) : rank);
    return { class: `paper suit-${suit}`, name: cardName(card), face: [index, suitSign(suit)] };
  }
  return grid(cards, few ? FEW_COLUMNS : pack / SUITS.length, look, onTap);
}

/** The same shape as the cards, so that nothing moves when one takes the other's place.
 * @param {number} pack @param {(count: number) => void} onTap */
export function numberKeys(pack, onTap) {
  return grid(
    Array.from({ length: pack }, (_, number) => String(number)),
    pack / SUITS.length,
    (number) => ({ face: [number] }),
    (number) => onTap(Number(number)),
  );
}
