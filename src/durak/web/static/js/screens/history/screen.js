// The list of finished games, and the ways to bring games in and take them out.

import { suitSign } from "../../art/deck.js";
import { post } from "../../connection/http.js";
import { t } from "../../i18n/i18n.js";
import { levelName, variantName } from "../../i18n/names.js";
import { exportAll, importAll, looksLikeExport, MAX_EXPORT_BYTES } from "../../store/backup.js";
import { namesAfter } from "../../store/device.js";
import { allResults } from "../../store/games.js";
import { MAX_RECORD_BYTES, pack, toBase64 } from "../../store/link.js";
import { button, el } from "../../ui/dom.js";
import { attempt } from "../../ui/failure.js";
import { dateText, percent } from "../../ui/figures.js";
import { download, fileButton, fileName, localDate } from "../../ui/files.js";
import { Problem } from "../../ui/problem.js";
import { go } from "../../ui/router.js";
import { loadArea } from "../study.js";

const PAGE = 30;
const SUITS = ["c", "d", "h", "s"];

/** @param {import("../../ui/router.js").Screen} screen */
export async function open(screen) {
  await loadArea("history");
  screen.setTitle(t("history.title"));
  screen.setSize("wide");
  const games = el("div", { class: "history-games" });
  const list = () => games.replaceChildren(...gameList());
  list();
  const tools = el("div", {}, opener(screen.signal), backup(screen.signal, list));
  screen.body.append(el("div", { class: "history" }, tools, games));
}

/** @param {import("../../store/games.js").Result} result */
function gameRow(result) {
  const notes = [
    dateText(result.at, { hour: "numeric", minute: "2-digit" }),
    result.transfer && variantName(result),
    !result.scored && t("history.practice"),
    result.assisted && t("history.assisted"),
    result.resigned && t("history.resigned"),
  ];
  const trump = SUITS.find((suit) => suit === result.trump);
  const title = `${t(`result.${result.outcome}`)} · ${levelName(result.level)}`;
  const about = el(
    "span",
    { class: "game-about", id: `game-${result.id}` },
    el("strong", {}, title, " "),
    el("span", { class: "muted" }, notes.filter(Boolean).join(" · ")),
  );
  const replay = el(
    "button",
    { class: "game-replay", onclick: () => go("replay", result.id) },
    el("span", { class: "visually-hidden" }, t("replay.title"), ": "),
    el("span", { class: "game-trump" }, trump && suitSign(trump)),
    about,
  );
  const accuracy = result.accuracy === undefined ? null : percent(result.accuracy / 100);
  const review = el(
    "button",
    {
      class: "button quiet game-review",
      "aria-describedby": about.id,
      onclick: () => go("review", result.id),
    },
    t("history.review"),
    accuracy && el("strong", {}, " ", accuracy),
  );
  return el("li", { class: `game ${result.outcome}` }, replay, review);
}

function gameList() {
  const kept = new Set(namesAfter("record."));
  const results = allResults().filter((result) => kept.has(result.id));
  if (!results.length) return [el("p", { class: "empty" }, t("history.empty"))];
  const list = el("ul", { class: "games" }, ...results.slice(0, PAGE).map(gameRow));
  const more = button(t("history.more"), () => {
    const rows = results.slice(list.children.length, list.children.length + PAGE).map(gameRow);
    list.append(...rows);
    rows[0].querySelector("button")?.focus();
    if (list.children.length === results.length) more.remove();
  });
  const heading = el("h3", {}, t("history.count", { count: results.length }));
  return results.length > PAGE ? [heading, list, more] : [heading, list];
}

/** @param {AbortSignal} signal */
function opener(signal) {
  const field = el("textarea", {
    class: "record",
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const outcome = el("div", {});

  /** @param {Blob} source the bytes go as they are: the server's reader knows more encodings */
  const openRecord = (source) =>
    attempt(outcome, signal, async () => {
      outcome.replaceChildren();
      const bytes = source.slice(0, MAX_RECORD_BYTES);
      if (looksLikeExport(await bytes.text())) throw new Problem("is_export");
      if (source.size > bytes.size) throw new Problem("record_too_long", { limit: bytes.size });
      const file = toBase64(new Uint8Array(await bytes.arrayBuffer()));
      const { record } = await post("api/replay", { file }, { signal });
      go("replay", await pack(record));
    });

  function openPasted() {
    const [, link] = field.value.match(/#replay=(\d+\.[\w~-]+)/) ?? [];
    if (link) go("replay", link);
    else openRecord(new Blob([field.value]));
  }

  return el(
    "details",
    { class: "fold" },
    el("summary", {}, t("open.title")),
    el(
      "div",
      { class: "stack" },
      el("label", { class: "field" }, t("open.paste"), field),
      el(
        "div",
        { class: "row" },
        button(t("open.open"), openPasted, "primary"),
        ...fileButton(t("open.file"), openRecord),
      ),
      outcome,
    ),
  );
}

/** @param {AbortSignal} signal @param {() => void} onImport */
function backup(signal, onImport) {
  const outcome = el("div", { role: "status" });
  const save = () => download(fileName([localDate()], "json"), exportAll(), "application/json");

  /** @param {File} file */
  const load = (file) =>
    attempt(outcome, signal, async () => {
      if (file.size > MAX_EXPORT_BYTES) throw new Problem("not_export");
      const counts = importAll(await file.text());
      const lines = Object.entries(counts)
        .filter(([kind, count]) => count || kind === "added")
        .map(([kind, count]) => t(`backup.${kind}`, { count }));
      outcome.replaceChildren(el("p", {}, lines.join(" ")));
      onImport();
    });

  return el(
    "details",
    { class: "fold" },
    el("summary", {}, t("backup.title")),
    el(
      "div",
      { class: "stack" },
      el("p", { class: "muted" }, t("backup.note")),
      el(
        "div",
        { class: "row" },
        button(t("backup.export"), save),
        ...fileButton(t("backup.import"), load),
      ),
      outcome,
    ),
  );
}
