// Leaves a screen for an unscored game on the main table.

import { has } from "../i18n/i18n.js";
import { toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { playMove, startPractice } from "./table.js";

/** @param {import("../ui/router.js").Screen} screen @param {import("../connection/source.js").Source} source
 * @param {{ply: number, seat: number, move?: string}} from */
export async function playFrom(screen, { replay, result }, { ply, seat, move }) {
  const level = result && has(`level.${result.level}`) ? result.level : undefined;
  try {
    await startPractice({ start: replay.record, ply, seat, level });
  } catch (error) {
    toast(problemText(error));
    return;
  }
  screen.close();
  if (move) playMove(move);
}
