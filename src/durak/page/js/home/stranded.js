/** A game stays where it began. While that place is out of reach, it can be set aside. */

import { livesOnDevice } from "../connection/on-device.js";
import { device, prefersDevice } from "../device/status.js";
import { hasServer, site } from "../loader.js";
import { inProgress, resume } from "./game.js";
import { mainTable } from "./main-table.js";
import { swapShelved } from "./saved.js";

/** Whether the game on the table cannot go on, though a new one could be played. */
export function isStranded() {
  const { session } = mainTable().state;
  if (!session || !inProgress() || !hasServer) return false;
  if (livesOnDevice(session.reply.token)) return !site || device.unable;
  return prefersDevice() && Boolean(session.pending || session.resigning || !navigator.onLine);
}

/** Sets the games in progress aside, and takes up any that were set aside before. */
export function swapGames() {
  swapShelved();
  return resume();
}
