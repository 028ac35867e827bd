"""The cards that a move costs, with those that go with it before anyone else has a say."""

from collections.abc import Sequence
from itertools import takewhile

from ...players.club import RANKS
from ...rules import TAKE, Card, Cards, Defend, Move, View, open_attacks


def spent(view: View, line: Sequence[Move]) -> Cards:
    """What the seat's turn lays at the start of a line. A defence that is given up lays nothing."""
    turn = line[:1]
    if isinstance(line[0], Defend):
        turn = line[: len(open_attacks(view.table))]
    elif view.taking:
        turn = list(takewhile(lambda move: move.cards, line))
    return () if TAKE in turn else tuple(card for move in turn for card in move.cards)


def trumps(view: View, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit is view.trump)


def worth(card: Card, view: View) -> tuple[bool, int]:
    """Any trump is worth more than any plain card, and plain cards of one rank are equal."""
    return card.suit is view.trump, card.rank


def is_high(card: Card, view: View) -> bool:
    """Above the ranks that Club counts as low: from the ten up, with 36 cards."""
    return card.rank > RANKS[view.rules.pack].highest_low
