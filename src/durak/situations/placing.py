"""Where the cards are: those that are named, and a place for each of the rest."""

from itertools import islice
from typing import NamedTuple

from ..rules import Card, Cards, Rules, Suit, Table, table_cards, without
from .errors import impossible

_PLACES = {
    "hand": "in the hand",
    "trump": "face up under the deck",
    "known": "in seat {seat}'s hand",
    "table": "on the table",
    "discard": "in the discard",
}


class Named(NamedTuple):
    """What the player says of the cards. `known[0]` is what the others know of the hand."""

    rules: Rules
    hand: Cards
    trump: Suit
    face_up: Card | None
    deck_size: int
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    table: Table
    discard: Cards


class Placed(NamedTuple):
    """One deal that fits, with what the player can be sure of in it."""

    hands: tuple[Cards, ...]
    deck: Cards
    discard: Cards
    sure_face_up: Card | None
    sure_discard: Cards


def place(named: Named) -> Placed:
    """Raises unless each card has one place, and the pack has a card for every place."""
    rest = without(named.rules.cards, _named_once(named))
    _check_counts(named)
    bottom = sure_face_up = named.face_up
    if named.deck_size and not bottom:
        trumps = [card for card in rest if card.suit is named.trump]
        if not trumps:
            raise impossible("no_trump_left", "trump")
        bottom, rest = trumps[0], without(rest, (trumps[0],))
        sure_face_up = bottom if len(trumps) == 1 else None
    cards = iter(rest)
    hands = tuple(
        (*held, *islice(cards, size - len(held)))
        for held, size in zip((named.hand, *named.known[1:]), named.hand_sizes, strict=True)
    )
    deck = (*islice(cards, named.deck_size - 1), bottom) if bottom else ()
    forgotten = tuple(cards)
    # With no other place for them to be, the forgotten cards are known after all.
    deduced = forgotten == rest and bottom == sure_face_up
    discard = named.discard + forgotten
    return Placed(hands, deck, discard, sure_face_up, discard if deduced else named.discard)


def _named_once(named: Named) -> Cards:
    piles = [
        ("hand", 0, named.hand),
        ("trump", 0, (named.face_up,) if named.face_up else ()),
        *(("known", seat, cards) for seat, cards in enumerate(named.known) if seat),
        ("table", 0, table_cards(named.table)),
        ("discard", 0, named.discard),
    ]
    places: dict[Card, str] = {}
    for field, seat, cards in piles:
        here = _PLACES[field].format(seat=seat)
        for card in cards:
            if places.get(card) == here:
                raise impossible("named_twice", field, card=card, seat=seat, place=here)
            if card in places:
                both = {"first_place": places[card], "place": here}
                raise impossible("two_places", field, card=card, seat=seat, **both)
            places[card] = here
    return tuple(places)


def _check_counts(named: Named) -> None:
    if len(named.hand) != named.hand_sizes[0]:
        sizes = {"count": len(named.hand), "size": named.hand_sizes[0]}
        raise impossible("wrong_hand_size", "hand_sizes", seat=0, **sizes)
    if stray := without(named.known[0], named.hand):
        raise impossible("known_not_held", "known", seat=0, card=stray[0])
    for seat, (cards, size) in enumerate(zip(named.known, named.hand_sizes, strict=True)):
        if len(set(cards)) > size:
            raise impossible("too_many_known", "known", seat=seat, count=len(cards), size=size)
    laid = len(table_cards(named.table)) + len(named.discard)
    if (count := sum(named.hand_sizes) + named.deck_size + laid) > named.rules.pack:
        raise impossible("too_many_cards", "deck_size", count=count, pack=named.rules.pack)
