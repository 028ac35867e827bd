"""From the rules' states to the general kernel's positions."""

import numpy as np

from ...rules import State, open_attacks, table_cards, without
from ..encoding import ALL_RANKS, encode_cards, encode_shared_fields
from ..kernel.general.position import POSITION, Position, fill_in


def encode_state(state: State) -> Position:
    """The game is not over."""
    p = np.zeros(1, POSITION)[0]
    for seat, hand in enumerate(state.hands):
        p["hands"][seat] = encode_cards(hand, state.trump, ALL_RANKS)
        p["playing"] |= (seat not in state.out) << seat
    for field, cards in (
        ("table", table_cards(state.table)),
        ("open", open_attacks(state.table)),
        ("in_play", without(state.rules.cards, state.discard)),
        ("known", sum(state.known, state.deck[-1:])),
    ):
        p[field] = encode_cards(cards, state.trump, ALL_RANKS)
    p["deck_size"], p["mover"] = len(state.deck), state.to_move
    p["attacker"], p["defender"] = state.attacker, state.defender
    p["chair"], p["leader"] = state.chair, state.leader
    p["neighbours_only"], p["teams"] = state.rules.neighbours_only, state.rules.teams
    encode_shared_fields(state, ALL_RANKS, p)
    fill_in(p)
    return p
