// Leaves a screen for an unscored game on the main table.

import { toast } from "../dialog.js";
import { has } from "../i18n.js";
import { playMove, startPractice } from "../table/table.js";
import { problemText } from "./parts.js";

/** @param {import("../router.js").Screen} screen @param {import("./source.js").Source} source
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
