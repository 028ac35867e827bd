"""Which moves are allowed. A test holds this list to exactly those that `refusal` lets through."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from .cards import FULL_PACK, Card, Cards, Suit, beats
from .live import AnyState
from .moves import DONE, TAKE, Attack, Defend, Move, Transfer
from .refusals import refuse_transfer

Moves = tuple[Move, ...]


def legal_moves(state: AnyState) -> Moves:
    if state.outcome is not None:
        return ()
    hand = state.hands[state.turn]
    if state.turn == state.defender:
        return _answers(state, hand)
    if state.table:
        return _additions(_matching(state, hand), state.limit - len(state.table))
    return _attacks(hand, state.limit)


def _answers(state: AnyState, hand: Iterable[Card]) -> Moves:
    """Beat any open attack, transfer them all, or take."""
    moves: list[Move] = []
    for pair in state.table:
        if pair.defence is None:
            defences = _defences(pair.attack, state.trump)
            for card in hand:
                if card in defences:
                    moves.append(defences[card])
    if state.rules.transfer and (matching := _matching(state, hand)):
        moves += [move for move in _transfers(matching) if not refuse_transfer(state, move.cards)]
    moves.append(TAKE)
    return tuple(moves)


def _matching(state: AnyState, hand: Iterable[Card]) -> Cards:
    """The cards of a rank that is on the table, whether an attack or a defence shows it."""
    ranks, matching = set(), []
    for pair in state.table:
        ranks.add(pair.attack.rank)
        if pair.defence:
            ranks.add(pair.defence.rank)
    for card in hand:
        if card.rank in ranks:
            matching.append(card)
    return tuple(matching)


def _attacks(cards: Iterable[Card], room: int) -> Moves:
    """One card, or as many of one rank together as there is room for. The cards are sorted."""
    moves: Moves = ()
    alike: Cards = ()
    for card in cards:
        if alike and card.rank is not alike[0].rank:
            moves += _attacks_of_a_rank(alike, room)
            alike = ()
        alike += (card,)
    return moves + _attacks_of_a_rank(alike, room)


# The same few moves come up in every game, so each is made once.
_defence = cache(Defend)


@lru_cache(maxsize=8192)
def _additions(matching: Cards, room: int) -> Moves:
    return (*_attacks(matching, room), DONE)


@cache
def _attacks_of_a_rank(alike: Cards, room: int) -> Moves:
    return tuple(map(Attack, _sets(alike, room)))


@cache
def _defences(attack: Card, trump: Suit) -> dict[Card, Move]:
    return {card: _defence(card, attack) for card in FULL_PACK if beats(card, attack, trump)}


@lru_cache(maxsize=8192)
def _transfers(matching: Cards) -> Moves:
    return tuple([Transfer(move.cards) for move in _attacks(matching, len(Suit))])


def _sets(alike: Cards, most: int) -> list[Cards]:
    return [cards for size in range(1, most + 1) for cards in combinations(alike, size)]
