/** Screens beyond the table. Each is loaded when first wanted and has an address, `#name=argument`. */

import { button, el, refill } from "../dom.js";
import { onLanguage, t } from "../i18n/i18n.js";
import { loadCss } from "../loader.js";
import { homeLink, roomInAddress } from "./address.js";
import { messageAreas, showModal } from "./dialog.js";
import { failure } from "./failure.js";
import {
  currentAddress,
  keepPlace,
  keptPlace,
  onTravel,
  replaceAddress,
  retreat,
  travel,
} from "./trail.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} body
 * @property {(text: string) => void} setTitle
 * @property {(size: "narrow" | "wide" | "full") => void} setSize
 * @property {(argument: string) => void} setArgument Changes the address without reopening.
 * @property {Record<string, any>} place What `keepPlace` was given before a reload, a visit to
 *   another screen or a change of language.
 * @property {(changes: Record<string, unknown>) => void} keepPlace
 * @property {() => void} close Goes back to the table, past any screens on the way.
 * @property {AbortSignal} signal Aborts when the screen is left.
 */

/** These are about the game against the computer, lead away from a room, or would help in one. */
const ONLY_AT_HOME = ["menu", "options", "tutorial", "friends", "analysis", "daily"];
const ONLY_IN_A_ROOM = ["room", "players", "invite", "rules", "device"];

/** Each is a folder in screens/ whose screen.js exports `open(screen, argument)`. */
const SCREENS = [
  ...ONLY_AT_HOME,
  ...ONLY_IN_A_ROOM,
  ...["settings", "log", "help", "history", "replay", "review", "puzzles", "practice"],
  ...["statistics", "course", "scores"],
];

/** A screen that takes longer than this to arrive says that it is on its way. */
const PATIENCE_MS = 1500;

/** @typedef {(name: string) => Promise<{open(screen: Screen, argument?: string): unknown}>} Load */

/** @type {Load} */
let loadScreen;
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
export async function go(name, argument, { replace = false } = {}) {
  leave();
  await travel(linkTo(name, argument), replace);
  await show();
}

function readAddress() {
  const [[name = "", argument] = []] = new URLSearchParams(
    currentAddress().hash.slice(1).replaceAll("+", "%2B"),
  );
  const here = SCREENS.includes(name) && (roomInAddress() || !ONLY_IN_A_ROOM.includes(name));
  return here ? { name, argument: argument || undefined } : null;
}

/**
 * Stands in for a screen that has not arrived. It needs nothing that is still to be fetched.
 * @param {() => void} back
 * @param {AbortSignal} signal Takes it away.
 */
function standIn(back, signal) {
  const content = el("div");
  const onclose = () => signal.aborted || back();
  const dialog = el(
    "dialog",
    { class: "stand-in", "aria-label": t("page.title"), onclose },
    el("div", { class: "stack" }, content, button(t("action.close"), back, "quiet")),
  );
  signal.addEventListener("abort", () => {
    dialog.close();
    dialog.remove();
  });
  /** @param {Node} words */
  return (words) => {
    refill(content, words);
    if (!dialog.open) showModal(dialog);
  };
}

/** @param {string} name */
function createScreen(name) {
  const left = new AbortController();
  const title = el("h2", { id: "screen-title" });
  // Focusable so that a keyboard can scroll a screen that has only text.
  const body = el("div", { class: "screen-body", tabindex: 0 });
  const depart = () => {
    if (left.signal.aborted) return;
    left.abort();
    dialog.close();
    dialog.remove();
  };
  /** @param {number} steps */
  const goBack = async (steps) => {
    if (left.signal.aborted) return;
    depart();
    await retreat(steps);
    await show();
  };
  const back = () => goBack(1);
  const closer = { class: "button icon quiet close", "aria-label": t("action.close") };
  const dialog = el(
    "dialog",
    { class: "screen", "data-screen": name, "aria-labelledby": title.id, onclose: back },
    el("div", { class: "screen-head" }, title, el("button", { ...closer, onclick: back })),
    body,
    ...messageAreas(),
  );
  /** @type {Screen} */
  const screen = {
    body,
    signal: left.signal,
    place: keptPlace(),
    keepPlace: (changes) => left.signal.aborted || keepPlace(changes),
    close: () => goBack(Infinity),
    setTitle: (text) => title.replaceChildren(text),
    setSize: (size) => dialog.setAttribute("data-size", size),
    setArgument: (argument) => left.signal.aborted || replaceAddress(linkTo(name, argument)),
  };
  for (const type of ["scroll", "focusin"]) {
    body.addEventListener(type, () => {
      if (left.signal.aborted) return;
      keepPlace({ scroll: body.scrollTop, focus: document.activeElement?.id }, { minor: true });
    });
  }
  return { screen, dialog, depart, back };
}

/** @param {{redrawn?: boolean}} [options] Whether the same screen was showing a moment ago. */
async function show({ redrawn = false } = {}) {
  leave();
  const address = readAddress();
  if (!address) return;
  if (roomInAddress() && ONLY_AT_HOME.includes(address.name)) {
    return location.replace(homeLink(currentAddress().hash));
  }
  const { screen, dialog, depart, back } = createScreen(address.name);
  leave = depart;
  const waiting = new AbortController();
  screen.signal.addEventListener("abort", () => waiting.abort());
  const say = standIn(back, waiting.signal);
  const loading = el("p", { role: "status" }, t("page.loading"));
  const timer = setTimeout(() => waiting.signal.aborted || say(loading), PATIENCE_MS);
  try {
    const [module] = await Promise.all([loadScreen(address.name), loadCss("screens")]);
    if (!screen.signal.aborted) await module.open(screen, address.argument);
  } catch (error) {
    if (!screen.signal.aborted) say(failure(error, show));
    return;
  } finally {
    clearTimeout(timer);
  }
  if (screen.signal.aborted) return;
  waiting.abort();
  dialog.classList.toggle("redrawn", redrawn);
  showModal(dialog);
  screen.body.scrollTop = screen.place.scroll ?? 0;
  document.getElementById(screen.place.focus)?.focus({ preventScroll: true });
}

/** @param {Load} load */
export function startRouter(load) {
  loadScreen = load;
  onTravel(show);
  onLanguage(() => show({ redrawn: true }));
  return show();
}
