"""From the rules' cards, moves and states to the kernel's bits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..rules import Card, Defend, Move, Rank, State, Suit, open_attacks, table_cards
from .kernel.position import NO_MOVE, POSITION, Position

Ranks = tuple[Rank, ...]
ALL_RANKS: Ranks = tuple(Rank)
NETWORK_RANKS: Ranks = ALL_RANKS[ALL_RANKS.index(Rank.SIX) :]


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
    return encode_cards(cards, trump, ranks)


def encode_turns(turns: Sequence[Sequence[Move]], trump: Suit, ranks: Ranks) -> Any:
    """A row of moves for each turn, ended by NO_MOVE."""
    codes = np.full((len(turns), max(map(len, turns)) + 1), NO_MOVE, np.int64)
    for row, moves in zip(codes, turns, strict=True):
        row[: len(moves)] = [encode_move(move, trump, ranks) for move in moves]
    return codes


def encode_state(state: State, ranks: Ranks = NETWORK_RANKS) -> Position:
    """For the head-to-head kernel. Two seats are left, and it calls the lower one 0."""
    p = np.zeros(1, POSITION)[0]
    for field, cards in (
        ("attackers", state.hands[state.attacker]),
        ("defenders", state.hands[state.defender]),
        ("table", table_cards(state.table)),
        ("open", open_attacks(state.table)),
        ("deck", state.deck),
        ("known", sum(state.known, state.deck[-1:])),
    ):
        p[field] = encode_cards(cards, state.trump, ranks)
    p["attacker"] = state.attacker > state.defender
    encode_shared_fields(state, ranks, p)
    return p


def encode_shared_fields(state: State, ranks: Ranks, p: Position) -> None:
    """Fill in what is alike in both kernels' positions, besides sets of cards."""
    numbers, rules = card_numbers(state.trump, ranks), state.rules
    p["deck_order"][: len(state.deck)] = [numbers[card] for card in reversed(state.deck)]
    p["room"], p["taking"] = state.limit - len(state.table), state.taking
    p["transfer"] = rules.transfer
    p["first_bout_five"] = rules.first_bout_five and not state.discard
    p["first_bout_no_transfer"] = rules.first_bout_no_transfer and not state.discard
