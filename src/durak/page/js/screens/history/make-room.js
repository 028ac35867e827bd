// With storage full, the player chooses how many of the oldest games to erase.

import { button, el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { eraseGames, recordedGames } from "../../store/erasing.js";
import { ask } from "../../ui/dialog.js";
import { dropdown } from "../../ui/fields.js";
import { dateText } from "../../ui/figures.js";

const SHARES = [0.1, 0.25, 0.5, 1];

/** @param {(report: string) => void} onErased */
export function makeRoom(onErased) {
  const games = recordedGames().reverse();
  const counts = [...new Set(SHARES.map((share) => Math.ceil(share * games.length)))];
  let [count] = counts;

  async function erase() {
    const oldest = games.slice(0, count);
    const date = dateText(oldest[count - 1].at);
    const agreed = await ask({
      title: t("full.ask", { count }),
      text: t("full.loses", { date }),
      choices: [{ value: true, label: t("full.confirm"), kind: "danger" }],
    });
    if (!agreed) return;
    eraseGames(oldest);
    onErased(t("full.erased", { count }));
  }

  const choice = dropdown(
    t("full.oldest"),
    counts.map((one) => [String(one), t("full.share", { count: one, all: games.length })]),
    String(count),
    (chosen) => (count = Number(chosen)),
  );
  return el(
    "section",
    { class: "proposal stack", "aria-labelledby": "full-title" },
    el("h3", { id: "full-title" }, t("full.title")),
    el("p", {}, t(count ? "full.note" : "full.noGames")),
    count > 0 && choice,
    count > 0 && el("div", { class: "row" }, button(t("full.erase"), erase)),
  );
}
