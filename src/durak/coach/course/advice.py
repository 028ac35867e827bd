"""What a piece of advice is, and the looks at a view that several of them share."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ...players.club import cost
from ...rules import Attack, Card, Cards, Move, Rank, View, beats, open_attacks, table_cards

# The highest rank that a player would call low.
LOW = Rank.TEN
# From so many cards, the end of the deck is too far off to play for.
THICK_DECK = 8


Named = Mapping[str, Card | Cards]


class Choice(NamedTuple):
    """The advised `move`, and the one that it warns against. Any of `also` follows it as well.

    `named` has the cards that the advice speaks of here, and `gone` the discards that it counts.
    """

    move: Move
    instead: Move
    named: Named
    also: tuple[Move, ...] = ()
    gone: Cards = ()


# It sees only the view of the seat to move, and gives None where it has nothing to say.
Advice = Callable[[View], Choice | None]


def plain(view: View, cards: Iterable[Card]) -> Cards:
    return tuple(sorted(card for card in cards if card.suit is not view.trump))


def trumps(view: View, cards: Iterable[Card]) -> Cards:
    return tuple(sorted(card for card in cards if card.suit is view.trump))


def of_rank(cards: Iterable[Card], rank: Rank) -> Cards:
    return tuple(card for card in cards if card.rank is rank)


def table_ranks(view: View) -> set[Rank]:
    return {card.rank for card in table_cards(view.table)}


def cheapest_first(view: View, cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: cost(card, view.trump)))


def attacks_from(view: View, cards: Cards) -> tuple[Move, ...]:
    """Every legal attack that lays only such cards."""
    return tuple(m for m in view.legal_moves if isinstance(m, Attack) and {*m.cards} <= {*cards})


def addable(view: View) -> Cards:
    """What the seat may throw in, cheapest first."""
    if not view.table:
        return ()
    return cheapest_first(view, {m.cards[0] for m in view.legal_moves if isinstance(m, Attack)})


def covers(view: View) -> tuple[Card, Cards] | None:
    """The only open attack and the cards that beat it, cheapest first, if the seat has any."""
    if view.seat != view.defender or len(attacks := open_attacks(view.table)) != 1:
        return None
    cards = cheapest_first(view, (c for c in view.hand if beats(c, attacks[0], view.trump)))
    return (attacks[0], cards) if cards else None
