/** Screens beyond the table. Each is loaded when first wanted and has an address, `#name=argument`. */

import { t } from "../i18n/i18n.js";
import { messageAreas, showModal, toast } from "./dialog.js";
import { el, loadCss } from "./dom.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} body
 * @property {(text: string) => void} setTitle
 * @property {(size: "narrow" | "wide" | "full") => void} setSize
 * @property {() => void} close Goes back to the table.
 * @property {AbortSignal} signal Aborts when the screen is left.
 */

/** Each is a folder in screens/ whose screen.js exports `open(screen, argument)`. */
const SCREENS = [
  "menu",
  "options",
  "settings",
  "log",
  "help",
  "tutorial",
  "history",
  "replay",
  "review",
  "puzzles",
  "statistics",
];

let leave = () => {};

/**
 * @param {string} name
 * @param {string} [argument]
 */
export function linkTo(name, argument) {
  const hash = argument ? `#${name}=${encodeURIComponent(argument)}` : `#${name}`;
  return new URL(hash, location.href).href;
}

/**
 * @param {string} name
 * @param {string} [argument]
 * @param {{replace?: boolean}} [options] Whether Back should skip the screen being left.
 */
export function go(name, argument, { replace = false } = {}) {
  const address = linkTo(name, argument);
  if (replace || address === location.href) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  return show();
}

function readAddress() {
  const [[name, argument] = []] = new URLSearchParams(
    location.hash.slice(1).replaceAll("+", "%2B"),
  );
  return name && SCREENS.includes(name) ? { name, argument: argument || undefined } : null;
}

/** @param {string} name */
function createScreen(name) {
  const left = new AbortController();
  const title = el("h2", { id: "screen-title" });
  // Focusable so that a keyboard can scroll a screen that has only text.
  const body = el("div", { class: "screen-body", tabindex: 0 });
  const depart = () => {
    left.abort();
    dialog.close();
    dialog.remove();
  };
  const close = () => {
    if (left.signal.aborted) return;
    depart();
    history.replaceState(null, "", location.pathname + location.search);
  };
  const closer = { class: "button icon quiet close", "aria-label": t("action.close") };
  const dialog = el(
    "dialog",
    { class: "screen", "data-screen": name, "aria-labelledby": title.id, onclose: close },
    el("div", { class: "screen-head" }, title, el("button", { ...closer, onclick: close })),
    body,
    ...messageAreas(),
  );
  /** @type {Screen} */
  const screen = {
    body,
    close,
    signal: left.signal,
    setTitle: (text) => title.replaceChildren(text),
    setSize: (size) => dialog.setAttribute("data-size", size),
  };
  return { screen, dialog, depart };
}

async function show() {
  leave();
  const address = readAddress();
  if (!address) return;
  const { screen, dialog, depart } = createScreen(address.name);
  leave = depart;
  try {
    const [module] = await Promise.all([
      import(`../screens/${address.name}/screen.js`),
      loadCss("screens"),
    ]);
    if (!screen.signal.aborted) await module.open(screen, address.argument);
  } catch (error) {
    if (screen.signal.aborted) return;
    console.error(error);
    screen.close();
    toast(t("network.screen"));
  }
  if (!screen.signal.aborted) showModal(dialog);
}

export function startRouter() {
  addEventListener("hashchange", show);
  return show();
}
