// Saving text as a file.

import { el } from "../dom.js";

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

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const url = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_PATIENCE_MS);
}
