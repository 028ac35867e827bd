/** The words and styles of the coach's shared parts: reasons, ranked moves and lines. */

import { loadStrings } from "../i18n/i18n.js";
import { loadCss } from "../loader.js";

export const loadCoaching = () =>
  Promise.all([
    ...["study", "coaching", "reasons", "kept-reasons"].map(loadStrings),
    ...["coaching", "reasons"].map(loadCss),
  ]);
