// What a replay says of the game and of each move. Names stand apart from any verb, so that the
// Russian is right whoever they belong to.

import { el } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { doneWord, moveLabel } from "../../i18n/words.js";

/** @import { Source } from "../../coaching/source.js" */

/** @param {string} name */
export const nameLabel = (name) => el("bdi", { class: "player" }, name);

/** @param {Source} source @param {number[]} seats */
const nameList = ({ players }, seats, between = ", ") =>
  el("span", {}, ...seats.flatMap((seat, i) => [i > 0 && between, nameLabel(players[seat])]));

/** @param {Source} source */
export function title(source) {
  const { players, result, replay } = source;
  if (replay.rules.teams) {
    const [even, odd] = [0, 1].map((side) =>
      nameList(
        source,
        [...players.keys()].filter((seat) => seat % 2 === side),
        " + ",
      ),
    );
    return el("span", {}, even, " – ", odd);
  }
  if (!result || result.friends) return nameList(source, [...players.keys()], " – ");
  const key = players.length > 2 ? "replay.againstSeveral" : "replay.against";
  return rich(key, { name: nameLabel(levelName(result.level)) });
}

/** @param {Source} source */
export function ending(source) {
  const { outcome } = source.replay;
  if (!outcome) return t("replay.unfinished");
  const { fools, drawn, reason } = outcome;
  if (drawn.length === source.players.length) return t("replay.draw");
  if (drawn.length) return rich("replay.drawAmong", { name: nameList(source, drawn) });
  const resigned = reason === "resignation";
  if (source.result && fools.includes(source.result.seat)) {
    const lost = fools.length > 1 ? "replay.youAreFools" : "replay.youAreFool";
    return t(resigned ? "replay.youResigned" : lost);
  }
  const lost = fools.length > 1 ? "replay.fools" : "replay.fool";
  return rich(resigned ? "replay.resigned" : lost, { name: nameList(source, fools) });
}

/** Nothing at a table where it would only repeat the result. @param {Source} source */
export function orderOut(source) {
  const { frames, outcome } = source.replay;
  const out = frames[frames.length - 1].out.filter((seat) => !outcome?.drawn.includes(seat));
  if (source.players.length === 2 || !out.length) return null;
  return rich("replay.out", { name: nameList(source, out) });
}

/** The move that led to a frame.
 * @param {import("../../connection/types.js").Frame[]} frames @param {number} ply */
export function playedLabel(frames, ply) {
  const { move, table } = frames[ply];
  if (move !== "done") return moveLabel(move ?? "");
  return el("span", {}, t(`action.${doneWord(frames[ply - 1], table.length === 0)}`));
}

/** @param {Source} source @param {number} ply */
export function caption({ replay: { frames, leader }, players, result }, ply) {
  const { move, mover, table } = frames[ply];
  if (move === null || mover === null) {
    if (leader === result?.seat) return t("replay.youStart");
    return rich("replay.start", { name: nameLabel(players[leader]) });
  }
  const label = playedLabel(frames, ply);
  // At a larger table, whoever happened to be asked last did not end the bout alone.
  if (players.length > 2 && !table.length) return label;
  return rich("study.move", { name: nameLabel(players[mover]), move: label });
}
