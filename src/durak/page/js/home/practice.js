/** Leaves a screen for an unscored game on the main table. */

import { has } from "../i18n/i18n.js";
import { stoodInPlies } from "../store/reviews.js";
import { homeLink, roomInAddress } from "../ui/address.js";
import { toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { savePractice, startPractice } from "./dealing.js";
import { mainTable } from "./main-table.js";

/** @import { NewGame } from "../connection/types.js" */

/**
 * @param {import("../ui/router.js").Screen} screen
 * @param {import("../coaching/source.js").Source} source
 * @param {{ply: number, seat: number, move?: string}} from
 */
export async function playFrom(screen, source, { ply, seat, move }) {
  const { replay, result } = source;
  const { record, rules, frames } = replay;
  const level = has(`level.${result?.level}`) ? result?.level : undefined;
  const request = /** @type {NewGame} */ ({ start: record, rules, ply, seat, level });
  const bouts = [...frames.keys()].filter((at) => at > 0 && at <= ply && !frames[at].table.length);
  const stoodIn = stoodInPlies(source, seat).filter((at) => at < ply);
  try {
    if (roomInAddress()) {
      await savePractice(request, { bouts, stoodIn, move, signal: screen.signal });
      return location.assign(homeLink());
    }
    await startPractice(request, { bouts, stoodIn, signal: screen.signal });
  } catch (error) {
    if (!screen.signal.aborted) toast(problemText(error));
    return;
  }
  screen.close();
  if (move) mainTable().play(move);
}
