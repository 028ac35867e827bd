/** The table that Help speaks of: the room's, the game's on the main table, or the next deal's. */

import { mainTable } from "../../home/main-table.js";
import { HOUSE_RULES } from "../../house-rules.js";
import { onDemand } from "../../loader.js";
import { nextRules, setting } from "../../store/settings.js";
import { roomInAddress } from "../../ui/address.js";

/** @import { RoomState, Rules } from "../../connection/types.js" */

/**
 * @typedef {object} Here
 * @property {Rules} rules
 * @property {boolean} foolDefends Whether the fool of one game defends first in the next.
 * @property {boolean} friends
 * @property {number} computers How many seats they play.
 * @property {number | null} clock Seconds for each move.
 */

/** @returns {Here} */
function atHome() {
  const reply = mainTable().state.session?.reply;
  const rules = { ...HOUSE_RULES, ...(reply?.view.rules ?? nextRules()) };
  const foolDefends = setting("escaped_leads") && (reply?.game.scored ?? true);
  return { rules, foolDefends, friends: false, computers: rules.seats - 1, clock: null };
}

/** @param {RoomState | null} room Null if it is closed or cannot be reached. @returns {Here} */
const inRoom = (room) => ({
  rules: room?.rules ?? HOUSE_RULES,
  foolDefends: room?.fool_defends_first ?? false,
  friends: true,
  computers: room?.players.filter((player) => player?.level).length ?? 0,
  clock: room?.clock ?? null,
});

/**
 * @param {AbortSignal} signal
 * @returns {Promise<() => Here>} The table can change while Help is open, so this gives its latest.
 */
export async function findTable(signal) {
  const name = roomInAddress();
  if (!name) return atHome;
  const [{ arrivedVisit }, { askRoom }] = await Promise.all([
    onDemand(() => import("../../room/page.js")),
    onDemand(() => import("../../connection/rooms.js")),
  ]);
  // Someone who has not sat down has no stream, but the link alone shows the rules.
  const visit = await arrivedVisit(signal);
  const seen = visit.room ?? (await askRoom({ room: name }, "", { signal }).catch(() => null));
  return () => inRoom(visit.room ?? seen);
}
