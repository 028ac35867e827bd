/** The words and styles shared by the screens that study games. */

import { loadStrings } from "../i18n/i18n.js";
import { loadCss } from "../loader.js";

/**
 * Loads them, and a screen's own.
 * @param {string} area
 * @param {string[]} sheets Any further style sheets.
 */
export function loadArea(area, ...sheets) {
  return Promise.all([
    ...["study", "records", area].map(loadStrings),
    ...["study", area, ...sheets].map(loadCss),
  ]);
}
