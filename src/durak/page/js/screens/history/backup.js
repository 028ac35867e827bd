// Export, and an import that says what it will change before it changes anything.

import { button, el, refill } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { levelName, variantName } from "../../i18n/names.js";
import { Problem } from "../../problem.js";
import {
  exportAll,
  importBackup,
  MAX_EXPORT_BYTES,
  previewImport,
  readBackup,
} from "../../store/backup.js";
import { localDate } from "../../store/dates.js";
import { isFull, namesAfter } from "../../store/entries.js";
import { isPersistent, WORTH_KEEPING } from "../../store/keeping.js";
import { attempt } from "../../ui/failure.js";
import { fold, toggle } from "../../ui/fields.js";
import { download, fileName } from "../files.js";
import { fileButton } from "./file-button.js";
import { makeRoom } from "./make-room.js";

/** @typedef {ReturnType<typeof previewImport>} Preview */

/** @param {Preview["settings"][number]} change */
function settingText([name, value]) {
  const words = () => {
    if (name === "level") return levelName(String(value));
    if (name === "transfer") return variantName({ transfer: Boolean(value) });
    if (typeof value === "boolean") return t(value ? "setting.on" : "setting.off");
    return typeof value === "number" ? value : t(`setting.${name}.${value}`);
  };
  return `${t(`setting.${name}`)}: ${words()}`;
}

/** A sentence for each count that is not zero.
 * @param {Preview} preview @param {Exclude<keyof Preview, "settings">[]} kinds */
const sentences = (preview, kinds) =>
  kinds.flatMap((kind) => (preview[kind] ? t(`backup.${kind}`, { count: preview[kind] }) : []));

/** @param {import("../../store/backup.js").Backup} backup
 * @param {(report: string) => void} onAnswer */
function proposal(backup, onAnswer) {
  const preview = previewImport(backup);
  const { added, records, reviews, puzzles, lessons, reset, settings } = preview;
  const besides = records + reviews + puzzles + lessons > 0;
  const choices = { takeSettings: true, restoreScore: false };
  /** @type {(name: keyof typeof choices, note: string) => HTMLElement} */
  const choice = (name, note) =>
    toggle(
      t(`backup.${name}`),
      choices[name],
      (on) => Object.assign(choices, { [name]: on }),
      note,
    );
  const facts = [
    !added && !besides && t("backup.nothingNew"),
    ...sentences(preview, ["added", "scored", "records", "reviews", "puzzles", "lessons"]),
    ...sentences(preview, ["known", "skipped"]),
  ];
  function confirm() {
    importBackup(backup, choices);
    onAnswer(added || !besides ? t("backup.imported", { count: added }) : t("backup.taken"));
  }
  return el(
    "section",
    { class: "proposal stack", tabindex: -1, "aria-labelledby": "proposal-title" },
    el("h3", { id: "proposal-title" }, t("backup.proposal")),
    el("ul", {}, ...facts.map((fact) => fact && el("li", {}, fact))),
    settings.length > 0 && choice("takeSettings", settings.map(settingText).join("\n")),
    reset > 0 && choice("restoreScore", t("backup.reset", { count: reset })),
    el("p", { class: "muted small" }, t("backup.inProgress")),
    el(
      "div",
      { class: "row" },
      button(t("backup.confirm"), confirm, "primary"),
      button(t("action.cancel"), () => onAnswer(t("backup.cancelled")), "quiet"),
    ),
  );
}

/** @param {import("../../ui/router.js").Screen} screen @param {() => void} onChange */
export async function backupPart(screen, onChange) {
  const outcome = el("div");
  const report = el("p", { role: "status", tabindex: -1 });
  const room = el("div");
  const reminder = el("small", { class: "muted" });
  const erasable = !(await isPersistent());
  const save = () => download(fileName([localDate()], "json"), exportAll(), "application/json");

  function drawRoom() {
    const full = isFull();
    const atRisk = erasable && namesAfter("result.").length >= WORTH_KEEPING;
    refill(reminder, full ? t("full.reminder") : atRisk && t("backup.reminder"));
    refill(room, full && makeRoom(finish));
  }

  /** @param {string} text */
  function finish(text) {
    refill(outcome);
    drawRoom();
    report.textContent = text;
    report.focus();
    onChange();
  }

  /** @param {File} file */
  const propose = (file) =>
    attempt(outcome, screen.signal, async () => {
      report.textContent = "";
      if (file.size > MAX_EXPORT_BYTES) throw new Problem("not_export");
      const section = proposal(readBackup(await file.text()), finish);
      outcome.replaceChildren(section);
      section.focus();
    });

  drawRoom();
  return fold(
    screen,
    "backup",
    el("span", {}, t("backup.title"), " ", reminder),
    el("p", { class: "muted" }, t("backup.note")),
    erasable && el("p", { class: "muted" }, t("backup.erasable")),
    el(
      "div",
      { class: "row" },
      button(t("backup.export"), save),
      ...fileButton(t("backup.import"), propose),
    ),
    outcome,
    report,
    room,
  );
}
