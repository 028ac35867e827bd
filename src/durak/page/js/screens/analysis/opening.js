// The way to the analysis board from a replay or a review.

import { perform } from "../../connection/requests.js";
import { button } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { roomInAddress } from "../../ui/address.js";
import { toast } from "../../ui/dialog.js";
import { problemText } from "../../ui/failure.js";
import { go } from "../../ui/router.js";

/** @typedef {{replay: {record: string}, ply: number, seat: number}} Point */

/** A room offers no help while its people may be playing. */
const isBarred = () => roomInAddress() !== null && document.body.dataset.phase !== "over";

/**
 * Opens the position after `ply` moves, with only what `seat` knew then.
 * @param {() => Point} point
 * @param {string} [kind]
 */
export function analyseButton(point, kind = "") {
  if (isBarred()) return null;
  const element = button(t("study.analyse"), open, kind);
  async function open() {
    if (element.hasAttribute("aria-disabled") || isBarred()) return;
    const { replay, ply, seat } = point();
    const left = new AbortController();
    element.closest("dialog")?.addEventListener("close", () => left.abort(), { once: true });
    element.setAttribute("aria-disabled", "true");
    try {
      const asked = { record: replay.record, ply, seat };
      const { link } = await perform("situations", asked, { signal: left.signal });
      await go("analysis", link);
    } catch (error) {
      if (!left.signal.aborted) toast(problemText(error));
    } finally {
      element.removeAttribute("aria-disabled");
    }
  }
  return element;
}
