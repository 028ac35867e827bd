/** Where every card lies in a game for two, on a board of a given size. Pure geometry. */

import {
  ASPECT,
  BADGE,
  DECK_SPAN,
  fan,
  fitHand,
  heldBy,
  PILE_COLUMN,
  placeDeck,
  placeDiscard,
  placeHand,
  placesIn,
  placeTable,
  proportions,
} from "./geometry.js";

/** @import { Layout, Size } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

/** The narrowest board on which six pairs stay readable between the deck and the discards. */
const FLANKING_WIDTH = 560;

/**
 * @param {Scene} scene
 * @param {Size} size
 * @param {string} order How hands are sorted.
 * @param {boolean} [faced] Whether the far seat shows its face, beside its cards.
 * @returns {Layout}
 */
export function layout(scene, size, order, faced = false) {
  const { width } = size;
  const { room, wide, pad, ideal, across } = proportions(size);
  const [near, far] = [scene.seat, 1 - scene.seat].map((seat) => heldBy(scene, seat, order));
  const open = far.some((card) => card !== null);
  // An upright phone has no width to spare beside the table, so there the piles lie above it:
  // in a row of their own if it is tall enough, and otherwise either side of the far hand.
  const flanking = (wide && width >= FLANKING_WIDTH) || open;
  const ownRow = !flanking && room > 1.6 * width;
  const small = ideal * (flanking || ownRow ? 0.58 : 0.5);

  const share = open ? 0.2 + (0.25 * near.length) / (near.length + far.length) : 0.41;
  const hand = placeHand(near, size, share);
  const farFit = open
    ? fitHand(far.length, ideal * 0.8, { ...across, height: room * (0.65 - share) })
    : { ...fitHand(1, small, { width, height: room }), card: small, height: small * ASPECT };

  const pile = flanking ? Math.min(ideal * 0.72, width * 0.1) : ideal * 0.62;
  const deckWidth = pile * DECK_SPAN;
  const inset = deckWidth + 2 * pad;
  const between = { x: inset, width: width - 2 * inset };
  const opponent = { ...(open || ownRow ? across : between), y: pad, height: farFit.height };
  if (!open) opponent.height += BADGE / 2;
  const belowFar = opponent.y + opponent.height + BADGE;
  const pilesTop = ownRow ? belowFar - BADGE : pad;
  const top = flanking ? belowFar : pilesTop + pile * ASPECT + BADGE;
  const table = { ...(flanking ? between : across), y: top, height: hand.clearTo - top };
  const piles = {
    y: flanking ? (top + hand.clearTo - pile * ASPECT) / 2 : pilesTop,
    height: pile * ASPECT,
  };
  const deck = { ...piles, x: pad, width: deckWidth };
  const discard = { ...piles, x: width - pad - pile * 1.4, width: pile * 1.4 };

  const held = { ...opponent };
  // An open hand needs the whole width.
  const face = faced && !open ? Math.min(farFit.height, opponent.width * 0.38) : 0;
  const beside = face * 1.1;
  const fanned = far.length && small * (1 + 0.36 * far.length);
  if (!open) held.width = Math.min(opponent.width - beside, fanned);
  const margin = (opponent.width - held.width - (far.length ? beside : face)) / 2;
  held.x += margin + beside;
  const places = [
    ...placeDeck(scene, deck),
    ...placeTable(scene.table, table, ideal * 0.94),
    ...hand.places,
    ...placesIn("opponent", far, fan(far.length, farFit, held, !open)),
  ];
  places.push(...placeDiscard(scene.pack - places.length, discard));
  const zones = { opponent, deck, discard, table, hand: hand.box };
  const terse = flanking && width < FLANKING_WIDTH && inset - pad < PILE_COLUMN;
  return { zones, places, stacked: hand.stacked, terse, lengths: { face, aside: margin } };
}
