/** The reader's language and the words for it, loaded an area at a time. */

import { el } from "../dom.js";
import { onDemand } from "../loader.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Strings */
/** @typedef {Record<string, unknown>} Params */

const LANGUAGES = ["en", "ru"];

let current = "en";
let wanted = current;
/** @type {Strings} */
let strings = {};
/** @type {Set<string>} */
const areas = new Set();
/** @type {(() => void)[]} */
const listeners = [];

export const language = () => current;

/** The first of the browser's languages that the page speaks. */
export function browserLanguage() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return spoken.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/**
 * @param {string} area
 * @param {string} code
 * @returns {Promise<Strings>}
 */
const fetchStrings = async (area, code) =>
  (await onDemand(() => import(`./strings/${area}.${code}.js`))).default;

/**
 * @param {string} area
 * @returns {Promise<void>}
 */
export async function loadStrings(area) {
  const code = current;
  const loaded = await fetchStrings(area, code);
  if (code !== current) return loadStrings(area);
  areas.add(area);
  Object.assign(strings, loaded);
}

/**
 * Changes every loaded area at once, or, if one cannot be fetched, none.
 * @param {string} code
 * @returns {Promise<void>}
 */
export async function setLanguage(code) {
  wanted = code;
  if (code === current) return;
  const loaded = await Promise.all([...areas].map((area) => fetchStrings(area, code)));
  if (code !== wanted || code === current) return;
  if (loaded.length < areas.size) return setLanguage(code);
  current = code;
  strings = Object.assign({}, ...loaded);
  document.documentElement.lang = code;
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {string} key */
export const has = (key) => Object.hasOwn(strings, key);

/**
 * @param {string} key
 * @param {Params} params
 */
function fill(key, params) {
  const entry = has(key) ? strings[key] : key;
  const template =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(current).select(Number(params.count))] ?? entry.other ?? key);
  return template.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? (params[part] ?? "") : part));
}

/**
 * @param {string} key
 * @param {Params} [params] `count` also chooses the plural form.
 */
export const t = (key, params = {}) => fill(key, params).join("");

/** @param {unknown} node */
const isCardLabel = (node) => node instanceof Element && node.matches(".card-label");

/**
 * Like `t`, but parameters may be elements, such as a card with its suit drawn.
 * @param {string} key
 * @param {Params} [params]
 */
export function rich(key, params = {}) {
  const fragment = document.createDocumentFragment();
  for (const part of fill(key, params)) {
    const last = fragment.lastChild;
    const label = [last, last?.lastChild].find(isCardLabel);
    if (label && typeof part === "string" && /^[.,:;?!]/.test(part)) {
      const together = el("span", { class: "no-break" });
      label.replaceWith(together);
      together.append(label, part[0]);
      fragment.append(part.slice(1));
    } else {
      fragment.append(part instanceof Node ? part : String(part));
    }
  }
  return fragment;
}
