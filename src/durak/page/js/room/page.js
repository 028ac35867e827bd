/** The page in a room. It has the same bar, table and ending as at home, with other things behind them. */

import { byId, sleep } from "../dom.js";
import { drawEnding } from "../home/ending.js";
import { watchTable } from "../home/main-table.js";
import { pack } from "../store/link.js";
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

/**
 * The visit, once it has a seat or is known to have none. A reload can open a screen before that.
 * @param {AbortSignal} signal
 */
export async function arrivedVisit(signal) {
  while (!signal.aborted && !visit?.room && visit?.table.state.phase !== "idle") {
    await sleep(TICK_MS / 4, signal);
  }
  return visit;
}

/** Only a game that the player took part in is among their own. */
async function watchLastGame() {
  const { game, ending, players, seat } = visit.room ?? {};
  go("replay", players?.[seat ?? -1]?.took_part ? game?.id : await pack(ending?.record ?? ""));
}

function wireControls() {
  const game = () => visit.room?.game?.id;
  const buttons = {
    menu: () => go("room"),
    score: () => go("players", "standings"),
    help: () => go("help"),
    review: () => go("review", game()),
    replay: watchLastGame,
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
    document.body.classList.toggle("onlooker", Boolean(table.state.scene.onlooker && visit.room));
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
