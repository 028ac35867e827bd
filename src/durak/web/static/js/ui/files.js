// Getting text out of the page and files into it, with or without a secure connection.

import { t } from "../i18n/i18n.js";
import { toast } from "./dialog.js";
import { el } from "./dom.js";

const NAME_LENGTH = 24;
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Names come from other people's records, so only their letters and digits are kept.
 * @param {string[]} words @param {string} extension */
export function fileName(words, extension) {
  const safe = words.map((word) =>
    (word.match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, NAME_LENGTH),
  );
  return `${["durak", ...safe.filter(Boolean)].join("-")}.${extension}`;
}

/** The date where the player is, such as "2027-01-31". */
export function localDate(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const url = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_PATIENCE_MS);
}

/** Copy what a field shows. If the browser will not, it is left selected for the player to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    toast(t("files.copied"));
  } catch {
    // Plain HTTP has no clipboard API, but the older command still works there.
    const button = document.activeElement;
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    if (copied && button instanceof HTMLElement) button.focus();
    toast(t(copied ? "files.copied" : "files.copyByHand"));
  }
}

/** @param {string} label @param {(file: File) => void} onFile */
export function fileButton(label, onFile) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) onFile(file);
  });
  return [el("button", { class: "button", onclick: () => input.click() }, label), input];
}
