/** The main table, as other screens use it: practice games, and guiding a player through one. */

import { post } from "../connection/http.js";
import { spoken } from "../i18n/words.js";
import { announce } from "../ui/dialog.js";
import { byId, el, setChildren } from "../ui/dom.js";
import { begin, leaveGuide, resume } from "./flow.js";
import { store } from "./saved.js";
import { state, update, watch } from "./state.js";

export { playMove } from "./flow.js";

/** @typedef {import("./state.js").Guide} Guide */

/**
 * Resolves once the game is on the table; a scored game in progress waits beneath it.
 * @param {Record<string, unknown>} request
 * @param {Guide} [guide]
 */
export async function startPractice(request, guide) {
  const reply = await post(guide?.route ?? "api/games", request);
  if (state.guide !== guide) say(null);
  begin(reply, guide ?? null);
}

export function leavePractice() {
  if (!state.guide) store({ practice: null });
  leaveGuide();
  return resume();
}

/**
 * Shows a guide's words above the board.
 * @param {string | Node | null} content
 * @param {{label: string, onClick: () => void, primary?: boolean}[]} [actions]
 */
export function say(content, actions = []) {
  const note = byId("note");
  const hadFocus = note.contains(document.activeElement);
  const text = el("div", { class: "note-text" }, content);
  const buttons = actions.map(({ label, onClick, primary }) =>
    el("button", { class: primary ? "button primary" : "button", onclick: onClick }, label),
  );
  setChildren(note, text, buttons.length > 0 && el("div", { class: "row" }, ...buttons));
  note.hidden = !content;
  if (content) announce(spoken(text));
  if (hadFocus || state.phase === "over") (buttons[0] ?? byId("menu")).focus();
}

/** @param {Record<string, string>} marks By card, "take" or "done"; they last until the next move. */
export const mark = (marks) => update({ marks });

watch(() => {
  if (!state.guide) byId("note").hidden = true;
});
