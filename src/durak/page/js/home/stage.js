/** The middle of the table at an ending: the fool in the cap, and what an opponent has to say. */

import { moodAtEnd } from "../board/faces.js";
import { figureOf } from "../board/figure.js";
import { el } from "../dom.js";
import { has, t } from "../i18n/i18n.js";

export { newsOf } from "./news.js";

/**
 * @param {import("../connection/types.js").View} view
 * @param {(string | null)[]} faces By seat.
 */
export function stageOf({ outcome, seat: own, rules }, faces) {
  if (!outcome) return { parts: [], remark: "", speaker: own };
  const { fools } = outcome;
  // Only computers have words put in their mouths.
  const computers = [...faces.keys()].filter((seat) => has(`remark.${faces[seat]}.pleased`));
  const fool = outcome.epaulettes_on ?? (fools.includes(own) ? own : outcome.fool);
  const opponents = computers.filter((seat) => !(rules.teams && seat % 2 === own % 2));
  const speaker = opponents.find((seat) => seat === fool) ?? opponents.at(0);
  const mood = speaker === undefined ? null : moodAtEnd(speaker, fools);
  const key = mood === "calm" ? "remark.drawn" : `remark.${faces[speaker ?? own]}.${mood}`;
  const remark = mood ? t(key) : "";
  const shown = [...new Set([speaker, fool])].filter((seat) => typeof seat === "number");
  const figures = shown.map((seat) => figureOf(seat, outcome, rules.pack, faces));
  const parts = [
    remark && el("p", { class: figures.length > 1 ? "remark left" : "remark" }, remark),
    el("div", { class: "figures" }, ...figures),
  ];
  return { parts, remark, speaker: speaker ?? own };
}
