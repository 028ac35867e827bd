/** Building elements without markup strings, so that text always stays text. */

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] Functions named `on…` become listeners.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else {
      setAttribute(element, name, value);
    }
  }
  setChildren(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value False, null and undefined remove the attribute.
 */
export function setAttribute(element, name, value) {
  if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function setChildren(element, ...children) {
  const present = children.filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Like `setChildren`, but focus that was inside goes to the first button instead of being lost.
 * @param {HTMLElement} place
 * @param {Child[]} children
 */
export function refill(place, ...children) {
  const hadFocus = place.contains(document.activeElement);
  setChildren(place, ...children);
  if (!hadFocus) return;
  if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
  (place.querySelector("button") ?? place).focus({ preventScroll: true });
}

/**
 * @param {Node | string} label
 * @param {() => unknown} onclick
 * @param {string} [kind]
 */
export const button = (label, onclick, kind = "") =>
  el("button", { class: `button ${kind}`, type: "button", onclick }, label);

/** @param {string} id An element that index.html is known to have. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Ends the wait early, without an error.
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  if (ms <= 0 || signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}
