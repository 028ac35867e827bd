/** The way to everything that stays off the table until it is wanted. */

import { button, el } from "../../dom.js";
import { canGiveUp, currentGame, giveUp, inProgress, leavePractice } from "../../home/game.js";
import { noFriendsLine, offlineLine } from "../../home/offline.js";
import { canRedeal, redeal, untouchedGame } from "../../home/redeal.js";
import { hasShelved } from "../../home/saved.js";
import { isStranded, swapGames } from "../../home/stranded.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { hasServer, loadCss, site } from "../../loader.js";
import { ask } from "../../ui/dialog.js";
import { go } from "../../ui/router.js";

const ENTRIES = [
  "options",
  "settings",
  "help",
  "tutorial",
  "history",
  "statistics",
  "puzzles",
  "analysis",
  "log",
];

async function askToGiveUp() {
  const game = currentGame();
  const cost = untouchedGame() ? "menu.giveUpUntouched" : "menu.giveUpText";
  const sure = await ask({
    title: t("menu.giveUpTitle"),
    text: t(game?.scored ? cost : "end.practice"),
    choices: [{ value: true, label: t("menu.giveUp"), kind: "danger" }],
  });
  // Another tab may have dealt a different game while the question was up.
  if (sure && canGiveUp() && currentGame()?.id === game?.id) await giveUp();
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([loadStrings("menu"), loadCss("menu")]);
  screen.setTitle(t("action.menu"));
  const entries = ENTRIES.map((name) => {
    const onclick = () => go(name, undefined, { replace: true });
    return el(
      "button",
      { class: name === ENTRIES.at(-1) ? "button last" : "button", onclick },
      t(`menu.${name}`),
    );
  });
  /** @type {(key: string, action: () => void, kind?: string) => HTMLElement} */
  const exit = (key, action, kind = "exit") => {
    const onclick = () => {
      screen.close();
      action();
    };
    return button(t(key), onclick, kind);
  };
  const friends = button(
    t("start.friends"),
    () => go("friends", undefined, { replace: true }),
    "whole",
  );
  const game = currentGame();
  const exits = [
    hasShelved()
      ? exit("menu.unshelve", swapGames, "whole")
      : isStranded() && exit("menu.shelve", swapGames, "whole primary"),
    canRedeal() && exit("menu.redeal", redeal, "whole primary"),
    inProgress() && game?.scored === false && exit("menu.leave", leavePractice),
    canGiveUp() && game && exit("menu.giveUp", askToGiveUp),
  ];
  const foot = site && [!hasServer && noFriendsLine(), offlineLine(screen.signal).element];
  screen.body.append(
    el("div", { class: "menu" }, hasServer && friends, ...entries, ...exits, ...(foot ?? [])),
  );
}
