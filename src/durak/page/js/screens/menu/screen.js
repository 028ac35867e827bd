/** The way to everything that stays off the table until it is wanted, in four groups. */

import { button, el } from "../../dom.js";
import { canGiveUp, currentGame, giveUp, inProgress, leavePractice } from "../../home/game.js";
import { mainTable } from "../../home/main-table.js";
import { noFriendsLine, offlineLine } from "../../home/offline.js";
import { canRedeal, redeal, untouchedGame } from "../../home/redeal.js";
import { hasShelved } from "../../home/saved.js";
import { isStranded, swapGames } from "../../home/stranded.js";
import { errorsDue, waitingToday } from "../../home/today.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { hasServer, loadCss, site } from "../../loader.js";
import { ask } from "../../ui/dialog.js";
import { go } from "../../ui/router.js";
import { icon } from "./icons.js";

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

/** @param {string} name @param {() => unknown} action @param {string} [kind] */
function entry(name, action, kind = "") {
  const element = button(t(`menu.${name}`), action, `quiet entry ${kind}`);
  element.dataset.entry = name;
  element.prepend(icon(name));
  return element;
}

/** @param {string} name @param {import("../../dom.js").Child[]} entries */
const group = (name, ...entries) =>
  el(
    "section",
    { "aria-labelledby": `menu-${name}` },
    el("h3", { id: `menu-${name}` }, t(`menu.group.${name}`)),
    ...entries,
  );

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  const [due] = await Promise.all([errorsDue(), loadStrings("menu"), loadCss("menu")]);
  screen.setTitle(t("action.menu"));
  /** @type {Record<string, boolean>} */
  const waiting = { ...waitingToday(), practice: due > 0 };

  /** @param {string} name A screen's. */
  function leadingTo(name) {
    const element = entry(name, () => go(name, undefined, { replace: true }));
    element.classList.toggle("waits", waiting[name] === true);
    if (waiting[name]) element.title = t("today.waiting");
    return element;
  }
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    screen.close();
    action();
  };
  const game = currentGame();
  const play = [
    hasShelved()
      ? button(t("menu.unshelve"), closing(swapGames), "whole")
      : isStranded() && button(t("menu.shelve"), closing(swapGames), "whole primary"),
    canRedeal() && button(t("menu.redeal"), closing(redeal), "whole primary"),
    ...["options", "daily"].map(leadingTo),
    mainTable().state.session && leadingTo("log"),
    inProgress() && game?.scored === false && entry("leave", closing(leavePractice), "exit"),
    canGiveUp() && game && entry("giveUp", closing(askToGiveUp), "exit"),
  ];
  const learn = ["tutorial", "course", "help", "puzzles", "practice", "analysis"];
  screen.body.append(
    el(
      "div",
      { class: "menu-groups" },
      group("play", ...play),
      group("friends", hasServer ? leadingTo("friends") : noFriendsLine()),
      group("learn", ...learn.map(leadingTo)),
      group("me", ...["scores", "statistics", "history", "settings"].map(leadingTo)),
      site && offlineLine(screen.signal).element,
    ),
  );
}
