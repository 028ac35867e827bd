/** The words and counts on a board's zones. */

import { suitSign } from "../art/deck.js";
import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { seatLabel } from "../i18n/words.js";
import { faceOf, sitterAt } from "./faces.js";

/** @import { Child } from "../dom.js" */
/** @import { Company } from "./faces.js" */
/** @import { Layout } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Caption
 * @property {string} label What the zone is called for a screen reader.
 * @property {() => Child[]} content What it shows.
 * @property {string} [key] Whatever else, besides the label, changes what it shows.
 */

/** @param {Child[]} content */
const badge = (...content) => el("span", { class: "badge", "aria-hidden": "true" }, ...content);

/** @type {(name: string, count: number) => HTMLElement} */
const pileBadge = (name, count) =>
  badge(el("span", { class: "pile-name" }, name), el("b", {}, count));

/** @param {Scene} scene */
export const discarded = ({ pack, deck_size, hands, table }) =>
  pack - deck_size - hands.flat().length - table.length - table.filter((one) => one.defence).length;

/**
 * @param {Scene} scene
 * @param {string[]} names
 * @returns {Record<string, Caption>}
 */
export function commonCaptions(scene, names) {
  const { trump, deck_size } = scene;
  const suit = trump && t(`suit.${trump}`);
  const count = discarded(scene);
  return {
    deck: {
      label: t(deck_size ? "board.deck" : "board.noDeck", { count: deck_size, suit }),
      content: () =>
        deck_size
          ? [trump && pileBadge(t("board.undrawn"), deck_size)]
          : [el("span", { class: "seal" }, suitSign(trump)), badge(t("board.trumps"))],
    },
    discard: {
      label: t("board.discard", { count }),
      content: () => [pileBadge(t("board.discarded"), count)],
    },
    table: {
      label: t("board.table"),
      key: trump,
      content: () => [trump && el("span", { class: "watermark" }, suitSign(trump))],
    },
    hand: { label: seatLabel(scene, scene.seat, names), content: () => [] },
  };
}

/** @type {(scene: Scene, company: Company, layout: Layout) => Record<string, Caption>} */
export const opponentCaption = (scene, company, { lengths }) => {
  const seat = 1 - scene.seat;
  const sitter = company.faces && sitterAt(scene, seat, company);
  const beside = lengths.face > 0 && sitter;
  const name = el("bdi", { class: "name" }, company.names[seat]);
  const content = () => [
    beside && faceOf(beside),
    badge(
      sitter && !beside && faceOf(sitter),
      name,
      el("b", { class: "held" }, scene.hands[seat].length),
    ),
  ];
  const label = seatLabel(scene, seat, company.names);
  return { opponent: { label, key: JSON.stringify([sitter, !beside]), content } };
};
