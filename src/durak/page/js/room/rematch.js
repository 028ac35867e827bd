/** What a room adds to the end of a game: the tally of fools, and who plays the next and is ready. */

import { button, byId, el, setChildren } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { setUsable } from "../table/surface.js";
import { go } from "../ui/router.js";
import { tally } from "./bar.js";
import { isHost, listOf, nameOf, namesOf, rematchAnswers, selfIn } from "./people.js";
import { rulesWords } from "./roster.js";

/** @import { RoomState } from "../connection/types.js" */

/**
 * @param {RoomState} room
 * @param {boolean} asked
 */
export function answerWords(room, asked) {
  const { asking, awaited, away } = rematchAnswers(room);
  const names = namesOf(room);
  /** @type {(key: string, seats: number[]) => string} */
  const about = (key, seats) => {
    const list = listOf(seats.map((seat) => names[seat]));
    return t(`${key}${seats.length > 1 ? ".several" : ""}`, { name: list });
  };
  if (asked && awaited.length) return about("rematch.awaited", awaited);
  if (asking.length) return about("rematch.asking", asking);
  const held = away.filter((seat) => room.next?.seats.includes(room.players[seat]?.id ?? -1));
  return held.length ? about("rematch.away", held) : "";
}

/** @param {RoomState} room */
export function askLabel({ next, player, seat }) {
  if (!next?.seats.includes(player)) return t("rematch.ready");
  return t(seat === null ? "rematch.play" : "rematch.ask");
}

/** How the next game differs from the last. @param {RoomState} room */
function changesWords(room) {
  const { next, players, player: own } = room;
  if (!next) return "";
  const before = players.map((one) => (one?.removed ? null : (one?.id ?? null)));
  /** @type {(key: string, these: (number | null)[], those: (number | null)[]) => string | false} */
  const onlyIn = (key, these, those) => {
    const ids = these.filter((id) => id !== null && !those.includes(id));
    const others = ids.filter((id) => id !== own).map((id) => nameOf(room, id));
    const names = ids.includes(own) ? [t("roster.you"), ...others] : others;
    return names.length > 0 && t(key, { name: listOf(names) });
  };
  const stillWaits = room.seat === null && !next.seats.includes(own);
  return [
    rulesWords(next) !== rulesWords(room) && t("rematch.rules", { rules: rulesWords(next) }),
    onlyIn("rematch.in", next.seats, before),
    onlyIn("rematch.out", before, next.seats),
    stillWaits && t("rematch.stillWaiting"),
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {import("./visit.js").Visit} visit */
export function createRematch(visit) {
  const again = byId("again");
  const news = el("p");
  const open = () => go("players", visit.room && isHost(visit.room) ? undefined : "standings");
  const table = button("", open, "quiet link");
  const next = el("div", { id: "next-game-news", class: "aside" }, news, table);
  const [fools, answers] = [el("p", { id: "fools" }), el("p", { id: "answers" })];
  byId("standings").after(fools, next, answers);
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
    const asked = selfIn(room)?.rematch ?? false;
    again.textContent = askLabel(room);
    byId("review").hidden = room.seat === null;
    news.textContent = changesWords(room);
    news.hidden = !news.textContent;
    table.textContent = t(isHost(room) ? "rematch.seatsAndRules" : "standing.title");
    setUsable(again, !asked && sending !== room.game?.id);
    // At a larger table the panel has the order of going out, and the tally is in the bar.
    setChildren(fools, room.players.length === 2 && tally(room, true));
    answers.textContent = answerWords(room, asked);
  }
  return draw;
}
