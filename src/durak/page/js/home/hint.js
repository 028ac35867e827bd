/** The hint: the best move, marked on the table, with its chances and a reason. */

import { loadStrings, t } from "../i18n/i18n.js";
import { spoken } from "../i18n/words.js";
import { loadCss, onDemand } from "../loader.js";
import { NOTHING } from "../table/input.js";
import { announce, toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { catchUp, connection } from "./game.js";
import { mainTable } from "./main-table.js";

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
    const [{ hintMarks, hintWords }] = await Promise.all([
      onDemand(() => import("./hint-words.js")),
      ...["hint", "reasons"].map(loadStrings),
      loadCss("reasons"),
    ]);
    if (signal.aborted || catchUp()) return;
    table.keep({ ...session, reply: { ...session.reply, token: advice.token, game: advice.game } });
    const message = () => hintWords(advice, scene);
    const selection = { ...NOTHING, hinted: advice.move };
    table.update({ message, selection, highlights: hintMarks(advice, scene) });
    announce(spoken(message()));
  } catch (error) {
    if (signal.aborted) return;
    table.update({ message: null });
    toast(problemText(error));
  } finally {
    if (asking === signal) asking = null;
  }
}
