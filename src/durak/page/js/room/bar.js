/** The bar above a room's table: its name, the tally of fools, the clock and the tools. */

import { byId, el, setAttribute, setChildren } from "../dom.js";
import { nameGame } from "../home/main-table.js";
import { t } from "../i18n/i18n.js";
import { tableName } from "../i18n/names.js";
import { epauletteCount } from "../i18n/words.js";
import { announce } from "../ui/dialog.js";
import { epaulettesOf, foolsOf, namesOf, secondsLeft } from "./people.js";
import { openPhrases } from "./phrases.js";

/** @import { RoomState } from "../connection/types.js" */
/** @import { Visit } from "./visit.js" */

/** The clock turns red, and a screen reader is told, with this many seconds left. */
const HURRY_SECONDS = 7;

/**
 * Such as "Fools: You 1, Boris 2". At a larger table, those who never were the fool are left out.
 * @param {RoomState} room
 * @param {boolean} endShown
 */
export function tally(room, endShown) {
  const [fools, names] = [foolsOf(room, endShown), namesOf(room)];
  if (!fools.some(Boolean)) return null;
  const worn = epaulettesOf(room, endShown).map(epauletteCount);
  const figures = fools
    .map((_, i) => ((room.seat ?? 0) + i) % fools.length)
    .filter((seat) => fools.length === 2 || fools[seat] > 0)
    .map((seat) =>
      el("span", {}, el("bdi", {}, names[seat]), " ", el("b", {}, fools[seat]), worn[seat], " "),
    );
  return el("span", { class: "tally" }, el("span", {}, t("room.fools"), " "), ...figures);
}

/** @param {Visit} visit */
function phraseButton(visit) {
  const icon = /** @type {SVGElement} */ (byId("menu").querySelector("svg")?.cloneNode(true));
  icon.firstElementChild?.setAttribute(
    "d",
    "M4 5h16v11H11l-4 4v-4H4zM8.5 10.5h.1m3.4 0h.1m3.4 0h.1",
  );
  return el(
    "button",
    {
      id: "say",
      class: "button quiet tool",
      type: "button",
      "aria-haspopup": "dialog",
      onclick: () => openPhrases(visit),
    },
    icon,
    el("span"),
  );
}

/** @param {Visit} visit */
export function createBar(visit) {
  const clock = el("span", { id: "clock", role: "timer", hidden: true });
  const say = phraseButton(visit);
  byId("hint").before(clock, say);
  byId("score").setAttribute("data-title", "room.title");
  let warnedAt = "";

  function drawClock() {
    const { room, table } = visit;
    const { phase } = table.state;
    const now = visit.now();
    const resting = phase === "your-move" || phase === "waiting";
    const left = room && resting && now !== null ? secondsLeft(room, now) : null;
    clock.hidden = !room?.clock || room.phase === "lobby";
    const own = phase === "your-move" && room?.view?.to_move === room?.seat;
    setAttribute(clock, "data-whose", left !== null && (own ? "own" : "other"));
    if (left === null || !room?.clock) return;
    const count = Math.ceil(left);
    const hurry = count <= Math.min(HURRY_SECONDS, room.clock / 2);
    clock.textContent = String(count);
    clock.setAttribute("aria-label", t("room.secondsLeft", { count }));
    clock.style.setProperty("--left", String(left / room.clock));
    clock.classList.toggle("hurry", hurry);
    const move = `${room.game?.id} ${room.game?.ply}`;
    if (!hurry || !own || move === warnedAt) return;
    warnedAt = move;
    announce(t("room.secondsLeft", { count }));
  }

  function draw() {
    const { room, table } = visit;
    byId("score").hidden = say.hidden = !room;
    byId("guide-title").hidden = room !== null;
    byId("guide-title").textContent = t("page.title");
    byId("help").classList.toggle("crowded", room !== null);
    byId("score").title = t("room.title");
    say.title = t("room.say");
    say.lastElementChild?.replaceChildren(t("room.say"));
    drawClock();
    if (!room) return;
    nameGame(tableName(room.rules));
    const number = room.game?.number ?? 1;
    const plain = number > 1 ? t("room.game", { number }) : t("kind.friends");
    setChildren(byId("figures"), tally(room, table.state.phase === "over") ?? plain);
  }

  return { draw, drawClock };
}
