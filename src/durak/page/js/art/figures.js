/** The twelve court figures, by rank and suit. They are fetched together. */

import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";

export const FIGURES = { J: JACKS, Q: QUEENS, K: KINGS };
