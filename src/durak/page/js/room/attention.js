/** Calling a player who is looking elsewhere: at another tab, or at a screen above the table. */

import { t } from "../i18n/i18n.js";
import { sound } from "../table/sound.js";
import { frontDialog, toast } from "../ui/dialog.js";

/** @param {import("./visit.js").Visit} visit */
export function callForTurns({ table }) {
  let wasTurn = false;
  function draw() {
    const turn = table.state.phase === "your-move";
    document.title = t(turn && document.hidden ? "room.turnTitle" : "page.title");
    if (turn && !wasTurn) {
      if (document.hidden) sound("call");
      else if (frontDialog()) toast(t("room.turn"));
    }
    wasTurn = turn;
  }
  document.addEventListener("visibilitychange", draw);
  return draw;
}
