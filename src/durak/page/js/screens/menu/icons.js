/** The menu's signs, each a few strokes in a square of 24. */

import { picture } from "../../art/brush.js";

/** @type {Record<string, string>} */
const STROKES = {
  options: "M10 4h10v15H10zM10 7 3 9l3 12 7-2",
  daily: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M12 13l2 2-2 2-2-2z",
  log: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  giveUp: "M5 21V4h14l-3 4.5 3 4.5H5",
  leave: "M10 4H4v16h6M15 7l5 5-5 5M20 12H9",
  friends:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-7.5 14-7.5 14 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15q3.5 1.5 3.5 5",
  tutorial: "M12 21v-9C12 7 8 5 4 5c0 5 3 8 8 8M12 16c5 0 8-3 8-8-5 0-8 3-8 8",
  course: "M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6M22 9v6",
  help: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  puzzles: "M4 8h4.5a2.8 2.8 0 1 1 4 0H17v4.5a2.8 2.8 0 1 1 0 4V21H4z",
  practice: "M20 12a8 8 0 1 1-3-6.2L20 9M20 4v5h-5",
  analysis: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6",
  scores: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  statistics: "M4 4v16h16M8 15l4-5 3 3 5-7",
  history: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 3",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

/** @param {string} name */
export const icon = (name) => picture("icon", "0 0 24 24", `<path d="${STROKES[name]}"/>`);
