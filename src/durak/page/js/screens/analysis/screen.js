// The analysis board. With no argument it is the form for a position, and with a link's, the result.

import { loadCoaching } from "../../coaching/load.js";
import { loadStrings, t } from "../../i18n/i18n.js";
import { loadCss } from "../../loader.js";
import { fillLater } from "../../ui/failure.js";
import { loadArea } from "../study.js";
import { showResult } from "./result.js";
import { showSetup } from "./setup.js";

/** @param {import("../../ui/router.js").Screen} screen @param {string} [link] */
export async function open(screen, link) {
  const own = link
    ? [loadCoaching()]
    : [loadStrings("menu"), loadCss("menu"), loadCss("analysis-form")];
  await Promise.all([loadArea("analysis"), ...own]);
  screen.setTitle(t("analysis.title"));
  screen.setSize(link ? "full" : "wide");
  if (link) fillLater(screen, () => showResult(screen, link));
  else showSetup(screen);
}
