// A day's first try beside Master's game with the same cards, and the line to share.

import { addressOf } from "../../coaching/source.js";
import { perform } from "../../connection/requests.js";
import { button, el, refill } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { levelName } from "../../i18n/names.js";
import { finishOf } from "../../store/games.js";
import { pack } from "../../store/link.js";
import { getRecord, getResult, putResults } from "../../store/results.js";
import { copyField } from "../../ui/clipboard.js";
import { toast } from "../../ui/dialog.js";
import { attempt } from "../../ui/failure.js";
import { go } from "../../ui/router.js";
import { comparison, finishWords, shareLine } from "./words.js";

/** @import { Result } from "../../store/results.js" */

/** Keeps how it ended, and returns its record.
 * @param {Result} result @param {AbortSignal} signal */
async function playMastersGame(result, signal) {
  const request = { date: result.daily, record: getRecord(result.id) };
  /** @type {import("../../connection/types.js").MastersGame} */
  const game = await perform("daily/master", request, { signal, level: "master" });
  putResults([{ ...(getResult(result.id) ?? result), master: finishOf({ ...game, seat: 0 }) }]);
  return game.record;
}

/** @param {string} who @param {string} how @param {string} [outcome] */
const row = (who, how, outcome = "") =>
  el("div", { class: outcome }, el("dt", {}, who), el("dd", {}, how));

/** @param {string} date @param {Result} first @param {AbortSignal} signal */
export function resultPart(date, first, signal) {
  const hasRecord = getRecord(first.id) !== null;
  const finishes = el("dl", { class: "daily-finishes" });
  const verdict = el("div", { class: "daily-verdict", role: "status" });
  const line = el("textarea", { readonly: true, rows: 4, "aria-label": t("daily.share.label") });
  /** @type {Promise<string> | null} */
  let mastersRecord = null;

  function draw() {
    const result = getResult(first.id) ?? first;
    const { master } = result;
    refill(
      finishes,
      row(
        t(result.assisted ? "daily.youAssisted" : "daily.you"),
        finishWords(result),
        result.outcome,
      ),
      row(levelName("master"), master ? finishWords(master) : "…", master?.outcome),
    );
    const waiting = t(hasRecord ? "daily.masterPlays" : "daily.erased");
    refill(verdict, master ? el("b", {}, comparison(result, master)) : waiting);
    line.value = shareLine(date, result);
  }

  /** @param {(record: string) => unknown} then */
  const withMastersGame = (then) =>
    attempt(verdict, signal, async () => {
      mastersRecord ??= playMastersGame(first, signal);
      const record = await mastersRecord.catch((error) => {
        mastersRecord = null;
        throw error;
      });
      draw();
      await then(record);
    });

  function watch() {
    refill(verdict, t("daily.masterPlays"));
    withMastersGame(async (record) => {
      const address = addressOf(await pack(record), 0);
      if (!signal.aborted) go("replay", address);
    });
  }
  const copy = async () => toast(t((await copyField(line)) ? "daily.copied" : "daily.copyByHand"));

  draw();
  if (hasRecord && !first.master) withMastersGame(() => {});
  return [
    finishes,
    verdict,
    line,
    button(t("daily.copy"), copy, "primary"),
    hasRecord &&
      el(
        "div",
        { class: "row" },
        button(t("daily.review"), () => go("review", first.id)),
        button(t("daily.watch"), watch),
      ),
  ];
}
