/** The words and styles shared by the screens that study games. */

import { loadStrings } from "../i18n/i18n.js";
import { loadCss } from "../ui/dom.js";

/**
 * Loads them, and a screen's own.
 * @param {string} area
 * @param {string[]} sheets Any further style sheets.
 */
export function loadArea(area, ...sheets) {
  const areas = ["study", area];
  return Promise.all([...areas.map(loadStrings), ...[...areas, ...sheets].map(loadCss)]);
}
