/** A scene in sentences. */

import { discarded } from "../board/captions.js";
import { isLarger, sortHand } from "../cards.js";
import { t } from "../i18n/i18n.js";
import { cardName, seatLabel } from "../i18n/words.js";
import { setting } from "../store/settings.js";

/**
 * @param {import("../board/scene.js").Scene} scene
 * @param {string[]} names By seat.
 */
export function describe(scene, names) {
  const { seat, hands, table, trump, face_up, deck_size } = scene;
  if (!trump) return [t("describe.noGame")];
  /** @param {string} card */
  const name = (card) => cardName(card, trump);
  const pairs = table.map(({ attack, defence }) =>
    defence
      ? t("board.beats", { name: name(defence), attack: name(attack) })
      : t("describe.open", { card: name(attack) }),
  );
  /** @param {number} owner */
  const seatSentence = (owner) => {
    const faces = hands[owner].filter((card) => card !== null);
    const cards = sortHand(faces, trump, setting("sort")).map(name);
    return `${[seatLabel(scene, owner, names), ...cards].join("; ")}.`;
  };
  const suit = t(`suit.${trump}`);
  return [
    pairs.length ? t("describe.table", { cards: pairs.join("; ") }) : t("describe.empty"),
    ...hands.map((_, i) => seatSentence((seat + i) % hands.length)),
    isLarger(scene) && scene.to_move !== null && scene.to_move !== seat
      ? t("seats.waitingFor", { name: names[scene.to_move] })
      : "",
    `${t(deck_size ? "board.deck" : "board.noDeck", { count: deck_size, suit })}.`,
    face_up ? t("describe.faceUp", { card: name(face_up) }) : "",
    `${t("board.discard", { count: discarded(scene) })}.`,
  ];
}
