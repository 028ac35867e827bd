/** The whole table in sentences, for reading on demand. */

import { DECK_SIZE, sortHand } from "../cards.js";
import { t } from "../i18n/i18n.js";
import { cardName, spoken } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { prompt } from "./render.js";
import { state } from "./state.js";

export function describeTable() {
  if (!state.session) return [t("log.noGame")];
  const { seat, hands, table, trump, face_up, deck_size } = state.scene;
  /** @param {string} card */
  const name = (card) => cardName(card, trump);
  const pairs = table.map(({ attack, defence }) =>
    defence
      ? t("board.beats", { name: name(defence), attack: name(attack) })
      : t("log.open", { card: name(attack) }),
  );
  const hand = sortHand(
    hands[seat].filter((card) => card !== null),
    trump,
    setting("sort"),
  );
  const laid = table.length + table.filter((pair) => pair.defence).length;
  const discarded = DECK_SIZE - deck_size - hands.flat().length - laid;
  const sentences = [
    pairs.length ? t("log.table", { cards: pairs.join("; ") }) : t("log.empty"),
    `${[t("board.hand", { count: hand.length }), ...hand.map(name)].join("; ")}.`,
    `${t("board.opponent", { name: t("seat.computer"), count: hands[1 - seat].length })}.`,
    `${t(deck_size ? "board.deck" : "board.noDeck", { count: deck_size, suit: t(`suit.${trump}`) })}.`,
    face_up ? t("log.faceUp", { card: name(face_up) }) : "",
    `${t("board.discard", { count: discarded })}.`,
    spoken(prompt()),
  ];
  return sentences.filter(Boolean);
}
