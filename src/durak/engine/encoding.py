"""Between the rules' cards, moves and states, and the kernel's bits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..rules import (
    DONE,
    SWITCHES,
    TAKE,
    Attack,
    Card,
    Defend,
    Done,
    Move,
    Rank,
    Rules,
    Show,
    State,
    Suit,
    Take,
    Transfer,
    View,
    beats,
    open_attacks,
    table_cards,
    without,
)
from .kernel.rules.moves import ATTACK, CARD_BITS, DEFENCE, NO_MOVE, SHOW, TRANSFER
from .kernel.rules.play import fill_in
from .kernel.rules.position import NOBODY, POSITION, Position

Ranks = tuple[Rank, ...]
ALL_RANKS: Ranks = tuple(Rank)
NETWORK_RANKS: Ranks = ALL_RANKS[ALL_RANKS.index(Rank.SIX) :]
_KINDS = {
    Attack: ATTACK,
    Done: ATTACK,
    Defend: DEFENCE,
    Take: DEFENCE,
    Transfer: TRANSFER,
    Show: SHOW,
}


def ranks_of(view: View) -> Ranks:
    """With 52 cards, ranks that are gone are left out, so that the rest may fit the networks."""
    if view.rules.pack <= 4 * len(NETWORK_RANKS):
        return NETWORK_RANKS
    return tuple(sorted({card.rank for card in without(view.rules.cards, view.discard)}))


@lru_cache(maxsize=64)
def card_numbers(trump: Suit, ranks: Ranks) -> dict[Card, int]:
    """These ranks are numbered in order. Fewer than the networks know stand for their highest."""
    suits = sorted(Suit, key=lambda suit: suit is trump)
    return {
        Card(rank, suit): 4 * place + suits.index(suit)
        for place, rank in enumerate(ranks, start=max(0, len(NETWORK_RANKS) - len(ranks)))
        for suit in suits
    }


def encode_cards(cards: Iterable[Card], trump: Suit, ranks: Ranks = NETWORK_RANKS) -> int:
    numbers = card_numbers(trump, ranks)
    return sum(1 << numbers[card] for card in cards)


def encode_move(move: Move, trump: Suit, ranks: Ranks = NETWORK_RANKS) -> int:
    cards = (move.card, move.attack) if isinstance(move, Defend) else move.cards
    if isinstance(move, Show):
        cards = (move.card,)
    return _KINDS[type(move)] | encode_cards(cards, trump, ranks)


def encode_moves(moves: Iterable[Move], trump: Suit, ranks: Ranks = NETWORK_RANKS) -> Any:
    return np.array([encode_move(move, trump, ranks) for move in moves], np.int64)


def encode_turns(turns: Sequence[Sequence[Move]], trump: Suit, ranks: Ranks) -> Any:
    """A row of moves for each turn, ended by NO_MOVE."""
    codes = np.full((len(turns), max(map(len, turns)) + 1), NO_MOVE, np.int64)
    for row, moves in zip(codes, turns, strict=True):
        row[: len(moves)] = encode_moves(moves, trump, ranks)
    return codes


@lru_cache(maxsize=4096)
def decode_move(code: int, trump: Suit, ranks: Ranks) -> Move:
    numbers, kind = card_numbers(trump, ranks), code & ~CARD_BITS
    cards = tuple(sorted([card for card, number in numbers.items() if code >> number & 1]))
    if kind == ATTACK:
        return Attack(cards) if cards else DONE
    if kind == TRANSFER:
        return Transfer(cards)
    if kind == SHOW:
        return Show(*cards)
    if not cards:
        return TAKE
    return Defend(*(cards if beats(cards[0], cards[1], trump) else cards[::-1]))


def blank_position(rules: Rules) -> Position:
    """One that has only the seats and the house rules, for the kernel to deal into."""
    p = np.zeros(1, POSITION)[0]
    p["seats"] = rules.seats
    for switch in SWITCHES:
        p[switch] = getattr(rules, switch)
    return p


def encode_state(state: State, ranks: Ranks = NETWORK_RANKS) -> Position:
    p, numbers = blank_position(state.rules), card_numbers(state.trump, ranks)

    def bits(cards: Iterable[Card]) -> int:
        return sum([1 << numbers[card] for card in cards])

    p["hands"][: len(state.hands)] = list(map(bits, state.hands))
    p["table"], p["open"] = bits(table_cards(state.table)), bits(open_attacks(state.table))
    p["deck"], p["known"] = bits(state.deck), bits(sum(state.known, state.deck[-1:]))
    p["deck_order"][: len(state.deck)] = [numbers[card] for card in reversed(state.deck)]
    p["room"], p["taking"] = state.limit - len(state.table), state.taking
    p["mover"] = NOBODY if state.to_move is None else state.to_move
    p["attacker"], p["defender"] = state.attacker, state.defender
    p["chair"], p["leader"] = state.chair, state.leader
    p["playing"] = (1 << state.rules.seats) - 1 - sum(1 << seat for seat in state.out)
    p["discarded"], p["trump_shown"] = bool(state.discard), state.trump_shown
    fill_in(p)
    return p
