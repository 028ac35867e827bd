// The game in progress, in whatever shape the table needs to resume it.

import { onOtherTab, read, remove, write } from "./device.js";

/** @template T @param {(data: any) => data is T} isValid what the table can resume from */
export function loadCurrent(isValid) {
  return read("current", isValid);
}

/** @param {object} game */
export function saveCurrent(game) {
  write("current", game);
}

export function clearCurrent() {
  remove("current");
}

/** @param {() => void} listener */
export function onCurrentInOtherTab(listener) {
  onOtherTab("current", listener);
}
