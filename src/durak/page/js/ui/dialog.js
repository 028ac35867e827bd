/** The page's ways of telling and asking: announcements, notices and modal questions. */

import { byId, el } from "../dom.js";
import { t } from "../i18n/i18n.js";

/** Two taps this close in time are one gesture. */
export const DOUBLE_TAP_MS = 350;

const KEPT_ANNOUNCEMENTS = 40;
const TOAST_MS = 3000;
const TOAST_MS_PER_LETTER = 45;

/** A modal dialog makes the rest of the page inert, so messages have to go inside it. */
export const frontDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;

/** The live region and notice area that every dialog needs of its own. */
export const messageAreas = () => [
  el("div", { class: "announcer visually-hidden", role: "log" }),
  el("div", { class: "notices" }),
];

/** @param {string} text Spoken by screen readers, after everything announced before it. */
export function announce(text) {
  const log = frontDialog()?.querySelector(".announcer") ?? byId("announcer");
  log.append(el("p", {}, text));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * @param {string} text
 * @returns {() => void} Removes the notice.
 */
export function notice(text) {
  const area = frontDialog()?.querySelector(".notices") ?? byId("notices");
  const repeated = [...area.children].some((other) => other.textContent === text);
  const element = el("p", { class: "notice", hidden: repeated }, text);
  area.append(element);
  if (!repeated) announce(text);
  return () => {
    element.remove();
    [...area.children].find((other) => other.textContent === text)?.removeAttribute("hidden");
  };
}

/** @param {string} text A notice that leaves when there has been time to read it. */
export function toast(text) {
  setTimeout(notice(text), TOAST_MS + TOAST_MS_PER_LETTER * text.length);
}

/**
 * Shows a modal dialog that a press outside it closes, and that is removed once closed.
 * @param {HTMLDialogElement} dialog
 */
export function showModal(dialog) {
  // The second half of a double tap on whatever opened the dialog must not close it.
  const openedAt = performance.now();
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog && event.timeStamp > openedAt + DOUBLE_TAP_MS;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @template T
 * @param {object} question
 * @param {string | Node} question.title
 * @param {string | Node} [question.text]
 * @param {{value: T, label: string | Node, kind?: "primary" | "danger"}[]} question.choices
 * @returns {Promise<T | null>} Null when cancelled.
 */
export function ask({ title, text, choices }) {
  return new Promise((resolve) => {
    /** @param {{value: T | null, label: string | Node, kind?: string}} choice */
    const button = ({ value, label, kind = "" }) => {
      const onclick = () => {
        dialog.close();
        resolve(value);
      };
      // An answer that destroys something must not be one stray Enter away.
      const autofocus = value === null && choices.some((choice) => choice.kind === "danger");
      return el("button", { class: `button ${kind}`, type: "button", autofocus, onclick }, label);
    };
    const cancel = { value: null, label: t("action.cancel"), kind: "quiet" };
    const dialog = el(
      "dialog",
      { class: "question", "aria-labelledby": "question-title", onclose: () => resolve(null) },
      el(
        "div",
        { class: "stack" },
        el("h2", { id: "question-title" }, title),
        text && el("p", {}, text),
        el("div", { class: "row" }, ...[...choices, cancel].map(button)),
      ),
    );
    showModal(dialog);
  });
}

/** Calls back whenever a screen or a question opens or closes. @param {() => unknown} changed */
export const onScreenChange = (changed) =>
  new MutationObserver(changed).observe(document.body, { childList: true });
