"""The cards that a move costs, with those that go with it before anyone else has a say."""

from collections.abc import Sequence
from itertools import takewhile

from ...rules import TAKE, Cards, Defend, Move, View, open_attacks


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
