// Opening a record that is pasted or chosen as a file, or a pasted link.

import { perform } from "../../connection/requests.js";
import { button, el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { Problem } from "../../problem.js";
import { looksLikeExport } from "../../store/backup.js";
import { MAX_RECORD_BYTES, pack, toBase64 } from "../../store/link.js";
import { attempt } from "../../ui/failure.js";
import { fold } from "../../ui/fields.js";
import { openerOf } from "../../ui/pasted.js";
import { go } from "../../ui/router.js";
import { fileButton } from "./file-button.js";

/** Typed text is already text. A file's bytes go as they are, for the server to decode.
 * @param {string | File} source */
async function requestFor(source) {
  const whole = new Blob([source]);
  const bytes = whole.slice(0, MAX_RECORD_BYTES);
  if (looksLikeExport(await bytes.text())) throw new Problem("is_export");
  if (whole.size > bytes.size) throw new Problem("record_too_long", { limit: bytes.size });
  if (typeof source === "string") return { record: source };
  return { file: toBase64(new Uint8Array(await bytes.arrayBuffer())) };
}

/** @param {import("../../ui/router.js").Screen} screen */
export function opener(screen) {
  const field = el(
    "textarea",
    { class: "record", rows: 5, spellcheck: "false", autocapitalize: "off" },
    screen.place.typed,
  );
  field.addEventListener("input", () => {
    screen.keepPlace({ typed: field.value.slice(0, MAX_RECORD_BYTES) });
  });
  const outcome = el("div");
  let opening = new AbortController();
  screen.signal.addEventListener("abort", () => opening.abort());

  /** @param {string | File} source */
  function openRecord(source) {
    opening.abort();
    opening = new AbortController();
    const { signal } = opening;
    outcome.replaceChildren();
    attempt(outcome, signal, async () => {
      const request = await requestFor(source);
      const elsewhere = openerOf(await new Blob([source]).text(), "replay");
      if (elsewhere) return elsewhere();
      const { record } = await perform("replay", request, { signal });
      const address = await pack(record);
      if (!signal.aborted) go("replay", address);
    });
  }

  return fold(
    screen,
    "opener",
    t("open.title"),
    el("label", { class: "field" }, t("open.paste"), field),
    el(
      "div",
      { class: "row" },
      button(t("open.open"), () => openRecord(field.value), "primary"),
      ...fileButton(t("open.file"), openRecord),
    ),
    outcome,
  );
}
