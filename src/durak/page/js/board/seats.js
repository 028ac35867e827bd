/** What a board needs for three seats or more. It is fetched only for such a table. */

import "../art/townsfolk.js";
import { el } from "../dom.js";
import { has, t } from "../i18n/i18n.js";
import { isPartner, partOf, seatLabel } from "../i18n/words.js";
import { faceOf, sitterAt } from "./faces.js";
import { othersOf, zoneOf } from "./ring.js";

export { layout } from "./ring.js";
export { standings } from "./standings.js";

/** @import { Caption } from "./captions.js" */
/** @import { Company } from "./faces.js" */
/** @import { Scene } from "./scene.js" */

/**
 * What a seat's tag says: its part, and a pass for a moment.
 * @param {Scene} scene
 * @param {number} seat
 */
function tags(scene, seat) {
  const part = partOf(scene, seat);
  const passed = scene.passed.includes(seat) && scene.to_move !== seat;
  return [part, passed && "pass"].filter((name) => typeof name === "string");
}

/**
 * @param {string} name
 * @param {string} key
 */
const tag = (name, key) => el("span", { class: `part ${name}` }, t(key));

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Company} company
 * @returns {Caption}
 */
function plaque(scene, seat, company) {
  const { names } = company;
  const sitter = sitterAt(scene, seat, company);
  const animal = `character.${sitter.face}`;
  const asked = scene.to_move === seat;
  const shown = tags(scene, seat);
  const partner = isPartner(scene, seat);
  const count = scene.hands[seat].length;
  const attributes = {
    class: "plaque",
    "aria-hidden": "true",
    "data-part": partOf(scene, seat),
    "data-asked": asked,
    "data-crowded": scene.hands.length > 4,
    "data-side": scene.teams && (partner ? "ours" : "theirs"),
  };
  const content = () => [
    el(
      "div",
      attributes,
      faceOf(sitter),
      (count > 0 || partOf(scene, seat) !== "out") && el("b", { class: "count" }, count),
      el(
        "span",
        { class: "nameplate" },
        el("bdi", {}, names[seat]),
        partner
          ? el("small", {}, t("part.partner"))
          : has(animal) && el("small", { class: "animal" }, t(animal)),
      ),
      ...shown.map((name) => tag(name, `part.${name}`)),
    ),
  ];
  const key = JSON.stringify([asked, shown, sitter]);
  return { label: seatLabel(scene, seat, names), key, content };
}

/**
 * @param {Scene} scene
 * @param {Company} company
 * @returns {Record<string, Caption>}
 */
export function seatCaptions(scene, company) {
  const { names } = company;
  const { seat } = scene;
  const shown = tags(scene, seat);
  // In a replay of somebody else's game the near seat has a name like any other.
  const named = names[seat] !== t("seat.you");
  const own = () => [
    el(
      "span",
      { class: "parts own", "aria-hidden": "true" },
      ...shown.map((name) => tag(name, named ? `part.${name}` : `part.${name}.you`)),
    ),
  ];
  return {
    ...Object.fromEntries(othersOf(scene).map((one) => [zoneOf(one), plaque(scene, one, company)])),
    hand: { label: seatLabel(scene, seat, names), key: `${shown}`, content: own },
  };
}
