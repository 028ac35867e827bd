// The last seven days' deals, and how many have been played in a row.

import { el } from "../../dom.js";
import { language, t } from "../../i18n/i18n.js";
import { firstTries } from "../../store/daily.js";
import { daysBefore, daysInARow } from "../../store/dates.js";
import { dayName } from "./words.js";

const MARKS = { escaped: "✓", fool: "✕", drawn: "=" };

/** @param {string} today @param {string} shown @param {(date: string) => void} show */
export function week(today, shown, show) {
  const tries = firstTries();
  if (!tries.size) return null;
  const weekday = new Intl.DateTimeFormat(language(), { weekday: "short", timeZone: "UTC" });
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const date = daysBefore(today, ago);
    const outcome = tries.get(date)?.outcome;
    const name = weekday.format(Date.parse(date));
    const standing = t(outcome ? `result.${outcome}` : "daily.notPlayed");
    return el(
      "button",
      {
        id: `day-${date}`,
        class: outcome ?? "",
        disabled: !outcome && date !== today,
        "aria-label": `${name}, ${dayName(date)}: ${standing}`,
        "aria-current": date === shown && "date",
        onclick: () => show(date),
      },
      el("small", {}, name),
      el("b", { "aria-hidden": "true", "data-mark": outcome ? MARKS[outcome] : "·" }),
    );
  });
  const count = daysInARow(today, (date) => tries.has(date));
  return el(
    "div",
    { class: "daily-past" },
    el("div", { class: "daily-week" }, ...days),
    count > 1 && el("p", { class: "muted small" }, t("daily.inARow", { count })),
  );
}
