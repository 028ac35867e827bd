/** Opening a table for friends: a name and the rules. It also leads back to tables already joined. */

import { loadSeats } from "../../board/board.js";
import { askRoom } from "../../connection/rooms.js";
import { el } from "../../dom.js";
import { noFriendsLine } from "../../home/offline.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { epauletteTally } from "../../i18n/names.js";
import { hasServer, loadCss } from "../../loader.js";
import { clockChoice } from "../../room/clock-choice.js";
import { ownFace } from "../../room/face-picker.js";
import { nameForm } from "../../room/name-form.js";
import { allResults, OUTCOMES } from "../../store/results.js";
import { choose, getSeat, keepSeat, ownChoices, tableChoice } from "../../store/rooms.js";
import { tally } from "../../store/score.js";
import { nextRules } from "../../store/settings.js";
import { roomLink } from "../../ui/address.js";
import { restartAt } from "../../ui/trail.js";
import { tableChooser } from "../options/chooser.js";
import { joinedTables } from "./joined.js";

/** @import { Admission } from "../../connection/types.js" */

/** @param {string} name @param {AbortSignal} signal */
async function openTable(name, signal) {
  const body = {
    name,
    face: ownFace(),
    rules: nextRules(tableChoice),
    clock: ownChoices().clock || null,
    fool_defends_first: tableChoice("escaped_leads"),
  };
  /** @type {Admission} */
  const { room, key } = await askRoom({ room: "" }, "", { body, signal });
  const stored = keepSeat(room, { key });
  restartAt(roomLink(room), stored ? {} : { seat: getSeat(room) });
}

function scoreLine() {
  const results = allResults().filter(({ friends, seat: own }) =>
    friends?.some((name, seat) => name && seat !== own),
  );
  const counts = tally(results);
  const figures = OUTCOMES.map((outcome) => `${t(`result.${outcome}`)} ${counts[outcome]}`);
  const score = t("friends.score", { figures: figures.join(" · ") });
  const words = [score, epauletteTally(counts)].filter(Boolean).join(". ");
  return results.length > 0 && el("p", { class: "muted choice-note friends-score" }, words);
}

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await Promise.all([
    loadSeats(),
    ...["friends", "menu"].map(loadStrings),
    ...["menu", "friends"].map(loadCss),
  ]);
  screen.setTitle(t("start.friends"));
  if (!hasServer) return screen.body.append(noFriendsLine());
  const table = tableChooser(screen, tableChoice, (changes) => {
    choose(changes);
    table.draw();
  });
  const form = nameForm(
    t("friends.create"),
    (name) => openTable(name, screen.signal),
    table.players,
    table.game,
    clockChoice(ownChoices().clock, (clock) => choose({ clock })),
    table.more,
  );
  screen.body.append(joinedTables(screen.signal), form, scoreLine() || "");
  table.draw();
}
