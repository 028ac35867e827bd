/** The way to everything that stays off the table until it is wanted. */

import { loadStrings, t } from "../../i18n/i18n.js";
import { amend } from "../../table/flow.js";
import { inProgress, state } from "../../table/state.js";
import { leavePractice } from "../../table/table.js";
import { ask } from "../../ui/dialog.js";
import { el, loadCss } from "../../ui/dom.js";
import { go } from "../../ui/router.js";

const ENTRIES = [
  "options",
  "settings",
  "help",
  "tutorial",
  "history",
  "statistics",
  "puzzles",
  "log",
];

async function giveUp() {
  const id = state.session?.reply.game.id;
  const scored = state.session?.reply.game.scored;
  const sure = await ask({
    title: t("menu.giveUpTitle"),
    text: t(scored ? "menu.giveUpText" : "end.practice"),
    choices: [{ value: true, label: t("menu.giveUp"), kind: "danger" }],
  });
  // Another tab may have dealt a different game while the question was up.
  if (sure && inProgress() && state.session?.reply.game.id === id) await amend("api/resign");
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu")]);
  screen.setTitle(t("action.menu"));
  const entries = ENTRIES.map((name) => {
    const onclick = () => go(name, undefined, { replace: true });
    return el("button", { class: "button", onclick }, t(`menu.${name}`));
  });
  /** @type {(key: string, action: () => void) => HTMLElement} */
  const exit = (key, action) => {
    const onclick = () => {
      screen.close();
      action();
    };
    return el("button", { class: "button exit", onclick }, t(key));
  };
  const playing = inProgress() && !state.guide;
  const practising = playing && !state.session?.reply.game.scored;
  const exits = [
    practising && exit("menu.leave", leavePractice),
    playing && exit("menu.giveUp", giveUp),
  ];
  screen.body.append(el("div", { class: "menu" }, ...entries, ...exits));
}
