/** The page in a room. It has the same bar, table and ending as at home, with other things behind them. */

import { byId } from "../dom.js";
import { drawEnding } from "../home/ending.js";
import { watchTable } from "../home/main-table.js";
import { isKeyFor, pressing, runShortcut } from "../table/keyboard.js";
import { go } from "../ui/router.js";
import { callForTurns } from "./attention.js";
import { closeQuestionsOnBack } from "./back.js";
import { createBar } from "./bar.js";
import { enter } from "./entrance.js";
import { createLobby } from "./lobby.js";
import { createNote } from "./note.js";
import { markSeats } from "./notices.js";
import { createRematch } from "./rematch.js";
import { createVisit } from "./visit.js";

/** @import { Visit } from "./visit.js" */

const TICK_MS = 200;

/** @type {Visit} */
let visit;

export const currentVisit = () => visit;

function wireControls() {
  const game = () => visit.room?.game?.id;
  const buttons = {
    menu: () => go("room"),
    score: () => go("players"),
    help: () => go("help"),
    review: () => go("review", game()),
    replay: () => go("replay", game()),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  const shortcuts = { p: pressing(byId("again")), l: () => go("log"), m: pressing(byId("menu")) };
  addEventListener("keydown", (event) => {
    if (visit.room?.game && isKeyFor(event, document.body)) runShortcut(event, shortcuts);
  });
}

/**
 * @param {string} name
 * @param {HTMLElement} place For whatever shows instead of the table.
 */
export function openRoom(name, place) {
  visit = createVisit();
  const { table } = visit;
  const bar = createBar(visit);
  const drawNote = createNote(visit);
  const drawLobby = createLobby(visit, place);
  const others = [bar.draw, drawNote, drawEnding, createRematch(visit), callForTurns(visit)];
  let fromLobby = false;
  watchTable(() => {
    for (const draw of [drawLobby, ...others]) draw();
    if (visit.room?.game) markSeats(visit.room, table.felt);
    // The lobby had the focus, and has gone.
    fromLobby ||= visit.room?.phase === "lobby";
    if (!fromLobby || table.state.phase !== "your-move") return;
    fromLobby = false;
    const focused = document.activeElement;
    if (focused === document.body || place.contains(focused)) table.focus();
  });
  setInterval(() => {
    bar.drawClock();
    drawNote();
  }, TICK_MS);
  wireControls();
  closeQuestionsOnBack();
  table.update({ phase: "busy" });
  enter(name, visit, place);
}
