/** The note above the main table, which holds the tutorial's lesson. */

import { button, byId, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { spoken } from "../i18n/words.js";
import { announce } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { newGame } from "./dealing.js";
import { leavePractice } from "./game.js";
import { mainTable } from "./main-table.js";

let shown = "";

async function takeLessons() {
  await leavePractice();
  await go("course");
}

/** @returns {{name: string, words: Node | string, buttons?: HTMLElement[]} | null} */
function content() {
  const { guide, session, phase } = mainTable().state;
  if (guide && phase === "over") {
    const buttons = [
      button(t("tutorial.play"), newGame, "primary"),
      button(t("tutorial.lessons"), takeLessons),
    ];
    return { name: "end", words: t("tutorial.end"), buttons };
  }
  return guide && session && guide.lesson(session);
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
