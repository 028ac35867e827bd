/** Reading the notation of cards and moves. No rule of the game lives here. */

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
/** Black and red by turns, so that neighbouring suits in a hand are easy to tell apart. */
export const SUITS = ["c", "d", "s", "h"];

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/**
 * Low to high, with the trumps last.
 * @param {string[]} cards
 * @param {string} trump
 * @param {string} [order] "suit" or "rank"
 */
export function sortHand(cards, trump, order = "suit") {
  /** @param {string} card */
  const place = (card) => {
    const rank = RANKS.indexOf(rankOf(card));
    const suit = SUITS.indexOf(suitOf(card));
    if (suitOf(card) === trump) return RANKS.length * SUITS.length + rank;
    return order === "rank" ? rank * SUITS.length + suit : suit * RANKS.length + rank;
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {"attack" | "defend" | "transfer" | "show" | "take" | "done"} kind
 * @property {string[]} cards Those that it lays, or the trump that it shows.
 * @property {string | null} attack The card that a defence beats.
 */

/**
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  if (text === "take" || text === "done") return { text, kind: text, cards: [], attack: null };
  if (text.startsWith("^")) return { text, kind: "show", cards: [text.slice(1)], attack: null };
  const [cards, attack = null] = text.replace(">", "").split("/");
  const laying = text.startsWith(">") ? "transfer" : "attack";
  return { text, kind: attack ? "defend" : laying, cards: cards.split("+"), attack };
}

/** Whether a kind of move, or type of event, passes the attack on. @param {string} kind */
export const passesOn = (kind) => kind === "transfer" || kind === "show";

/** Whether three or more play. @param {{hands: unknown[]}} scene */
export const isLarger = ({ hands }) => hands.length > 2;

/** The reader's seat, if they have one. @param {{seat: number, onlooker?: boolean}} scene */
export const ownSeat = ({ seat, onlooker }) => (onlooker ? null : seat);
