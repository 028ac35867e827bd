/** The note above the main table: the tutorial's lesson, or the offer to finish bouts. */

import { button, byId, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { spoken } from "../i18n/words.js";
import { setSettings, setting } from "../store/settings.js";
import { announce } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { newGame } from "./dealing.js";
import { inProgress, leavePractice } from "./game.js";
import { mainTable } from "./main-table.js";

/** How often the player presses a Done that was the only move before the offer is made. */
const FORCED_BEFORE_OFFER = 4;
/** An offer that is not answered leaves after so many more. */
const FORCED_WHILE_OFFERED = 3;

let forced = 0;
let offering = false;
let shown = "";

/** @param {string} move The player has made it, and it was the only one. */
export function noteForced(move) {
  if (move !== "done" || mainTable().state.guide) return;
  forced++;
  if (forced >= FORCED_BEFORE_OFFER + FORCED_WHILE_OFFERED) offering = false;
  if (forced < FORCED_BEFORE_OFFER || setting("auto_done") || setting("auto_done_offered")) return;
  offering = true;
  setSettings({ auto_done_offered: true });
}

/** @param {boolean} accepted */
function answer(accepted) {
  offering = false;
  const table = mainTable();
  if (accepted) setSettings({ auto_done: true });
  if (byId("note").contains(document.activeElement)) table.focus();
  if (accepted && table.turn()?.legal_moves.join() === "done") table.play("done");
  else table.update();
}

async function readTips() {
  await leavePractice();
  await go("help", "tips");
}

/** @returns {{name: string, words: Node | string, buttons?: HTMLElement[]} | null} */
function content() {
  const { guide, session, phase } = mainTable().state;
  if (guide && phase === "over") {
    const buttons = [
      button(t("tutorial.play"), newGame, "primary"),
      button(t("tutorial.tips"), readTips),
    ];
    return { name: "end", words: t("tutorial.end"), buttons };
  }
  if (guide && session) return guide.lesson(session);
  if (!offering || !inProgress() || setting("auto_done")) return null;
  const buttons = [
    button(t("offer.yes"), () => answer(true)),
    button(t("offer.no"), () => answer(false), "quiet"),
  ];
  return { name: "offer", words: t("offer.autoDone"), buttons };
}

export function drawNote() {
  const { guide, phase } = mainTable().state;
  // A lesson stays up while its move is answered.
  if (guide && phase === "busy") return;
  const note = content();
  const key = note ? `${note.name} ${language()}` : "";
  if (key === shown) return;
  shown = key;
  byId("note").hidden = !note;
  if (!note) return;
  const text = el("div", { class: "note-text" }, note.words);
  const row = note.buttons && el("div", { class: "row" }, ...note.buttons);
  setChildren(byId("note"), text, row);
  announce(spoken(text));
  if (phase === "over") note.buttons?.[0].focus();
}
