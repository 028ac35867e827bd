/** What a room adds to the end of a game: the tally of fools, and who is ready for another. */

import { byId, el, setChildren } from "../dom.js";
import { language, t } from "../i18n/i18n.js";
import { setUsable } from "../table/surface.js";
import { tally } from "./bar.js";
import { namesOf, rematchAnswers } from "./people.js";

/**
 * @param {import("../connection/types.js").RoomState} room
 * @param {boolean} asked
 */
export function answerWords(room, asked) {
  const { asking, awaited, away } = rematchAnswers(room);
  const names = namesOf(room);
  /** @type {(key: string, seats: number[]) => string} */
  const about = (key, seats) => {
    const list = new Intl.ListFormat(language()).format(seats.map((seat) => names[seat]));
    return t(`${key}${seats.length > 1 ? ".several" : ""}`, { name: list });
  };
  if (asked && awaited.length) return about("rematch.awaited", awaited);
  if (asking.length) return about("rematch.asking", asking);
  return away.length ? about("rematch.away", away) : "";
}

/** @param {import("./visit.js").Visit} visit */
export function createRematch(visit) {
  const again = byId("again");
  const [fools, answers] = [el("p", { id: "fools" }), el("p", { id: "answers" })];
  byId("standings").after(fools, answers);
  again.setAttribute("data-text", "rematch.ask");
  /** The game that a request is on its way about. */
  let sending = "";

  again.addEventListener("click", async () => {
    const game = visit.room?.game?.id;
    if (!game || again.hasAttribute("aria-disabled")) return;
    sending = game;
    draw();
    await visit.send("rematch", { game });
    sending = "";
    draw();
  });

  function draw() {
    const { room } = visit;
    if (room?.phase !== "over") return;
    const asked = room.players[room.seat ?? -1]?.rematch ?? false;
    again.textContent = t("rematch.ask");
    setUsable(again, !asked && sending !== room.game?.id);
    // At a larger table the panel has the order of going out, and the tally is in the bar.
    setChildren(fools, room.players.length === 2 && tally(room, true));
    answers.textContent = answerWords(room, asked);
  }
  return draw;
}
