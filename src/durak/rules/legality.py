"""Which moves are allowed. A test holds this list to exactly those that `refusal` lets through."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from .cards import FULL_PACK, Card, Cards, Rank, Suit, beats
from .live import AnyState
from .moves import DONE, TAKE, Attack, Defend, Move, Show, Transfer
from .refusals import refuse_show, refuse_transfer

Moves = tuple[Move, ...]
_SUITS = len(Suit)


def legal_moves(state: AnyState) -> Moves:
    if state.outcome is not None:
        return ()
    hand = state.hands[state.turn]
    if not state.table:
        return tuple(_attacks(hand, state.limit))
    if state.turn == state.defender:
        return _answers(state, hand)
    if matching := _matching(state, hand):
        return (*_attacks(matching, state.limit - len(state.table)), DONE)
    return (DONE,)


def _answers(state: AnyState, hand: Sequence[Card]) -> Moves:
    """Beat any open attack, transfer them all, or take."""
    moves: list[Move] = []
    for pair in state.table:
        if pair.defence is None:
            defences = _defences(state.trump)[pair.attack]
            for card in hand:
                if card in defences:
                    moves.append(defences[card])
    if state.rules.transfer and (matching := _matching(state, hand)):
        for attack in _attacks(matching, len(matching)):
            if not refuse_transfer(state, attack.cards):
                moves.append(_transfer(attack.cards))
        if state.rules.show_trump:
            moves += [_show(card) for card in matching if not refuse_show(state, card)]
    moves.append(TAKE)
    return tuple(moves)


def _matching(state: AnyState, hand: Sequence[Card]) -> list[Card]:
    """The cards of a rank that is on the table, whether an attack or a defence shows it."""
    ranks, matching = [], []
    for pair in state.table:
        ranks.append(pair.attack.rank)
        if pair.defence:
            ranks.append(pair.defence.rank)
    for card in hand:
        if card.rank in ranks:
            matching.append(card)
    return matching


def _attacks(cards: Sequence[Card], most: int) -> list[Move]:
    """One card, or as many of one rank together as `most` allows. The cards are sorted."""
    moves: list[Move] = []
    alike: Cards = ()
    rank = None
    for card in cards:
        if card.rank is rank:
            alike += (card,)
        else:
            moves += _ATTACKS[alike]
            alike, rank = (card,), card.rank
    moves += _ATTACKS[alike]
    if most < _SUITS and most < len(cards):
        return [move for move in moves if len(move.cards) <= most]
    return moves


def _sets(alike: Cards) -> list[Cards]:
    return [cards for size in range(len(alike)) for cards in combinations(alike, size + 1)]


# The same few moves come up in every game, so each is made once.
_attack, _transfer, _show = cache(Attack), cache(Transfer), cache(Show)
# For any cards of one rank, every attack that can be made with them.
_ATTACKS: dict[Cards, Moves] = {
    alike: tuple(map(_attack, _sets(alike)))
    for rank in Rank
    for alike in [(), *_sets(tuple(card for card in FULL_PACK if card.rank is rank))]
}


@cache
def _defences(trump: Suit) -> dict[Card, dict[Card, Move]]:
    """By attack, the move that each card which beats it would make."""
    return {
        attack: {card: Defend(card, attack) for card in FULL_PACK if beats(card, attack, trump)}
        for attack in FULL_PACK
    }
