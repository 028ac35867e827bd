// A position as it is being tapped in. Each function gives a new draft. The server judges it.

import { RANKS, rankOf, SUITS, suitOf } from "../../cards.js";
import { HOUSE_RULES } from "../../house-rules.js";
import { HAND_SIZE } from "../../store/tables.js";

/** @import { Pair, Rules, Situation } from "../../connection/types.js" */

/**
 * @typedef {object} Draft
 * @property {Rules} rules
 * @property {string} active Where the next tap goes: "trump", "deck", "hand", "table", "discard",
 *   "count-SEAT", "known-SEAT" or "cover-ATTACK".
 * @property {string} trump The face-up card, a suit, or nothing yet.
 * @property {number | null} deck_size
 * @property {string[]} hand
 * @property {(number | "out" | null)[]} counts By seat, for the largest table. Null until given.
 * @property {string[][]} known By seat, likewise.
 * @property {Pair[]} table
 * @property {string[]} discard
 * @property {number | null} attacker The attacking chair. Null, like the next two, until chosen.
 * @property {number | null} to_move
 * @property {number | null} leader
 * @property {boolean} taking
 * @property {boolean} [trump_shown] In this bout.
 */

const SEATS = [0, 1, 2, 3, 4, 5];

/** @param {Partial<Rules>} rules @returns {Draft} */
export const blank = (rules) => ({
  ...{ active: "trump", trump: "", deck_size: null, hand: [], table: [], discard: [] },
  ...{ attacker: null, to_move: null, leader: null, taking: false },
  rules: { ...HOUSE_RULES, ...rules },
  counts: SEATS.map(() => null),
  known: SEATS.map(() => []),
});

/** @param {Situation} situation @returns {Draft} */
export function draftOf(situation) {
  const { rules, hand, deck_size, table, discard, taking, trump_shown, hand_sizes, out } =
    situation;
  const larger = rules.seats > 2;
  return {
    ...{ rules, hand, deck_size, table, discard, taking, trump_shown, active: "hand" },
    trump: situation.face_up ?? situation.trump,
    counts: SEATS.map((seat) => (out.includes(seat) ? "out" : (hand_sizes[seat] ?? null))),
    known: SEATS.map((seat) => situation.known[seat] ?? []),
    attacker: situation.chair,
    to_move: larger && isAsking(situation) ? situation.to_move : null,
    leader: larger && situation.leader !== situation.attacker ? situation.leader : null,
  };
}

/** Suit by suit. @param {number} pack */
export const packCards = (pack) =>
  SUITS.flatMap((suit) => RANKS.slice(-pack / SUITS.length).map((rank) => rank + suit));

/** @param {{rules: Rules}} draft */
export const seatsOf = ({ rules }) => SEATS.slice(0, rules.seats);

/** @param {{table: Pair[]}} draft */
export const hasOpenAttack = ({ table }) => table.some((pair) => !pair.defence);

/** Whether the attackers are being asked to add. @param {{table: Pair[], taking: boolean}} draft */
export const isAsking = (draft) =>
  draft.table.length > 0 && (draft.taking || !hasOpenAttack(draft));

/** @param {Draft} draft */
export const mayBeTransferred = ({ rules, table, trump_shown }) =>
  rules.transfer && rules.seats > 2 && table.length > (trump_shown ? 0 : 1);

/** @param {Draft} draft */
export const mayBeShown = ({ rules, table }) => rules.show_trump && table.length > 0;

/** Once the deck is gone, its last card only names the suit. @param {Draft} draft */
export const faceUp = ({ trump, deck_size }) =>
  trump.length > 1 && deck_size !== 0 ? trump : null;

/** Until it is given, another seat's is six less what it has laid, or all that is known of it.
 * @param {Draft} draft @param {number} seat */
export function sizeOf(draft, seat) {
  const { hand, counts, known, table } = draft;
  if (seat === 0) return hand.length;
  if (counts[seat] !== null) return Number(counts[seat]) || 0;
  const { attacker, defender } = boutOf(draft);
  const defences = table.filter((pair) => pair.defence).length;
  const laid = seat === attacker ? table.length : seat === defender ? defences : 0;
  return Math.max(HAND_SIZE - laid, known[seat].length);
}

/** @param {Pair[]} table */
const cardsOn = (table) => table.flatMap(({ attack, defence }) => [attack, defence ?? []].flat());

/** How many cards are left for the discard, once the deck's size is given. @param {Draft} draft */
export function discardSize(draft) {
  const held = seatsOf(draft).reduce((sum, seat) => sum + sizeOf(draft, seat), 0);
  const { rules, deck_size, table } = draft;
  return deck_size === null ? null : rules.pack - held - deck_size - cardsOn(table).length;
}

/** With nothing on the table, an empty hand is out. @param {Draft} draft @param {number} seat */
const isOut = ({ counts, hand, table }, seat) =>
  seat === 0
    ? counts[0] === "out" && !hand.length
    : counts[seat] === "out" || (counts[seat] === 0 && !table.length);

/** Who attacks whom from each chair. In teams, the next partner who is in plays an empty chair.
 * @param {Draft} draft */
export function possibleBouts(draft) {
  const inTurn = seatsOf(draft).filter((seat) => draft.rules.teams || !isOut(draft, seat));
  const chairs = inTurn.length > 1 ? inTurn : seatsOf(draft);
  /** @param {number} chair */
  const player = (chair) => {
    const team = draft.rules.teams
      ? seatsOf(draft).map((i) => (chair + 2 * i) % draft.rules.seats)
      : [];
    return team.find((seat) => !isOut(draft, seat)) ?? chair;
  };
  return chairs.map((chair, i) => {
    return { chair, attacker: player(chair), defender: player(chairs[(i + 1) % chairs.length]) };
  });
}

/** Until it is chosen, the player defends against an open attack, and otherwise attacks.
 * @param {Draft} draft */
export function boutOf(draft) {
  const bouts = possibleBouts(draft);
  const usual = draft.taking || !hasOpenAttack(draft) ? 0 : bouts.length - 1;
  return bouts.find(({ chair }) => chair === draft.attacker) ?? bouts[usual];
}

/** Gives a seat this part, and leaves the other part with the same seat if it can.
 * @param {Draft} draft @param {"attacker" | "defender"} part @param {number} seat */
export function withPart(draft, part, seat) {
  const other = part === "attacker" ? "defender" : "attacker";
  const fitting = possibleBouts(draft).filter((bout) => bout[part] === seat);
  const { chair } = fitting.find((bout) => bout[other] === boutOf(draft)[other]) ?? fitting[0];
  return settled({ ...draft, attacker: chair });
}

/** Where a card has been put, named as `active` is. @param {Draft} draft @param {string} card */
export function placeOf(draft, card) {
  if (draft.hand.includes(card)) return "hand";
  if (faceUp(draft) === card) return "trump";
  if (cardsOn(draft.table).includes(card)) return "table";
  if (draft.discard.includes(card)) return "discard";
  const holder = seatsOf(draft).find((seat) => draft.known[seat].includes(card));
  return holder === undefined ? null : `known-${holder}`;
}

/** Takes a card away from wherever it is. An attack takes its defence with it.
 * @param {Draft} draft @param {string} card @returns {Draft} */
function lift(draft, card) {
  const others = (/** @type {string[]} */ cards) => cards.filter((one) => one !== card);
  const table = draft.table
    .filter(({ attack }) => attack !== card)
    .map((pair) => (pair.defence === card ? { ...pair, defence: null } : pair));
  return {
    ...draft,
    trump: draft.trump === card ? suitOf(card) : draft.trump,
    hand: others(draft.hand),
    known: draft.known.map(others),
    discard: others(draft.discard),
    table,
  };
}

/**
 * A guess at the attack that a card tapped onto the table is meant to cover, which saves a tap.
 * @param {Draft} draft @param {string} card
 */
function likelyCovered({ table, trump, taking }, card) {
  const open = table.filter((pair) => !pair.defence).map((pair) => pair.attack);
  if ((taking ? cardsOn(table) : open).some((one) => rankOf(one) === rankOf(card))) return null;
  const height = (/** @type {string} */ one) => RANKS.indexOf(rankOf(one));
  const lower = open.find((one) => suitOf(one) === suitOf(card) && height(one) < height(card));
  const trumped = open.find((one) => suitOf(one) !== suitOf(card));
  return lower ?? (suitOf(card) === suitOf(trump) ? trumped : null);
}

/** @param {Draft} draft @param {string} card @param {string | null | undefined} covered */
function lay(draft, card, covered) {
  const table = draft.table.some(({ attack }) => attack === covered)
    ? draft.table.map((pair) => (pair.attack === covered ? { ...pair, defence: card } : pair))
    : [...draft.table, { attack: card, defence: null }];
  return { ...draft, table, active: "table" };
}

/** Puts a card in the active place, from wherever it was, or takes it back out.
 * @param {Draft} draft @param {string} card @returns {Draft} */
export function tapCard(draft, card) {
  const [kind, which] = draft.active.split("-");
  const seat = Number(which);
  if (kind === "trump" && draft.deck_size === 0) return tapTrump(draft, suitOf(card));
  if (kind === "trump") return tapTrump(lift(draft, card), card);
  if (draft.active === "known-0") {
    const seen = draft.known[0].filter((one) => one !== card);
    const toggled = seen.length < draft.known[0].length ? seen : [...seen, card];
    return { ...draft, known: draft.known.with(0, toggled) };
  }
  const lifted = lift(draft, card);
  if (placeOf(draft, card) === draft.active) return settled(lifted);
  switch (kind) {
    case "hand":
      return settled({ ...lifted, hand: [...lifted.hand, card] });
    case "known":
      return settled({ ...lifted, known: lifted.known.with(seat, [...lifted.known[seat], card]) });
    case "discard":
      return settled({ ...lifted, discard: [...lifted.discard, card] });
    default:
      return settled(lay(lifted, card, which ?? likelyCovered(lifted, card)));
  }
}

/** @param {Draft} draft @param {string} trump A card or a suit. @returns {Draft} */
export const tapTrump = (draft, trump) =>
  settled({ ...draft, trump, active: draft.deck_size === null ? "deck" : "hand" });

/** @param {Draft} draft @param {number | "out"} count @returns {Draft} */
export function tapCount(draft, count) {
  if (draft.active === "deck") {
    return { ...draft, deck_size: Number(count), active: draft.trump ? "hand" : "trump" };
  }
  const seat = Number(draft.active.split("-")[1]);
  const known = count === "out" ? draft.known.with(seat, []) : draft.known;
  return { ...draft, known, counts: draft.counts.with(seat, count), active: `known-${seat}` };
}

/** Drops the choices that the form no longer shows. @param {Draft} draft @returns {Draft} */
export function settled(draft) {
  const taking = draft.taking && hasOpenAttack(draft);
  const seated = (/** @type {number | null} */ seat) =>
    seat !== null && seat < draft.rules.seats ? seat : null;
  const asking = draft.rules.seats > 2 && isAsking({ ...draft, taking });
  const [kind, which] = draft.active.split("-");
  const gone = ["count", "known"].includes(kind) && seated(Number(which)) === null;
  return {
    ...draft,
    taking,
    trump_shown: mayBeShown(draft) && draft.trump_shown,
    active: gone ? "hand" : draft.active,
    attacker: seated(draft.attacker),
    to_move: asking ? seated(draft.to_move) : null,
    leader: mayBeTransferred(draft) ? seated(draft.leader) : null,
  };
}

/** @param {Draft} draft @param {Partial<Rules>} chosen */
export function withRules(draft, chosen) {
  const rules = { ...HOUSE_RULES, ...chosen };
  const inPack = packCards(rules.pack);
  const gone = packCards(draft.rules.pack).filter((card) => !inPack.includes(card));
  return settled({ ...gone.reduce(lift, draft), rules });
}

/** The first place that must be filled before the server can judge the rest. @param {Draft} draft */
export function unfilled({ trump, deck_size, hand, table, counts }) {
  if (!trump) return "trump";
  if (deck_size === null) return "deck";
  return hand.length || table.length || counts[0] === "out" ? null : "hand";
}

/** As `POST api/situations` takes it. @param {Draft} draft */
export function fieldsOf(draft) {
  const { rules, hand, trump, deck_size, discard, taking, to_move, leader } = draft;
  const seats = seatsOf(draft);
  return {
    ...{ rules, hand, trump, deck_size, discard, taking, to_move, leader },
    ...(draft.trump_shown && { trump_shown: true }),
    hand_sizes: seats.map((seat) => sizeOf(draft, seat)),
    known: seats.map((seat) => draft.known[seat]),
    table: draft.table.map(({ attack, defence }) => (defence ? `${defence}/${attack}` : attack)),
    attacker: boutOf(draft).chair,
    out: seats.filter((seat) => draft.counts[seat] === "out" && !sizeOf(draft, seat)),
  };
}
