/** The hint: the best move, marked on the table, with its chances and a reason. */

import { parseMove } from "../cards.js";
import { language, loadStrings, rich, t } from "../i18n/i18n.js";
import { keyAt, moveLabel, spoken, wording } from "../i18n/words.js";
import { NOTHING } from "../table/input.js";
import { announce, toast } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { problemText } from "../ui/failure.js";
import { catchUp, connection, mainTable } from "./game.js";

/**
 * @param {import("../connection/types.js").Hint} hint
 * @param {import("../board/scene.js").Scene} scene
 */
function hintWords({ move, score, proven, reason }, scene) {
  // Only a proof may claim certainty.
  const share = proven ? score : Math.min(0.99, Math.max(0.01, score));
  const chances = new Intl.NumberFormat(language(), { style: "percent" }).format(share);
  const params = { move: moveLabel(move, scene), chances };
  const why = reason && wording(keyAt(scene, `hint.${reason.code}`), reason.params, reason.text);
  const how = parseMove(move).cards.length > 1 && ` ${t("hint.together")}`;
  const figures = rich(proven ? "hint.proven" : "hint.chances", params);
  return el("span", { class: "advice" }, figures, (why || how) && el("small", {}, " ", why, how));
}

/** @type {AbortSignal | null} */
let asking = null;

export async function hint() {
  const table = mainTable();
  const { session, scene } = table.state;
  const signal = table.turnSignal();
  if (!session || asking === signal || catchUp()) return;
  asking = signal;
  table.update({ message: () => t("coach.thinking"), selection: NOTHING });
  try {
    const advice = await connection.hint(session.reply, signal);
    // Only now, since the request waits out a lost connection and this does not.
    await loadStrings("hint");
    if (signal.aborted || catchUp()) return;
    table.keep({ ...session, reply: { ...session.reply, token: advice.token, game: advice.game } });
    const message = () => hintWords(advice, scene);
    table.update({ message, selection: { ...NOTHING, hinted: advice.move } });
    announce(spoken(message()));
  } catch (error) {
    if (signal.aborted) return;
    table.update({ message: null });
    toast(problemText(error));
  } finally {
    if (asking === signal) asking = null;
  }
}
