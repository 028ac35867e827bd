"""Evaluating the general networks.

The policy rates moves as the head-to-head one does. The critic scores only the end of a bout, and
for one side at a time. Each has an early stage, while there is a deck, and a late one.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, Floats, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, lesser, scratch, word
from ..networks.evaluation import Networks, expected_score
from ..networks.features import MAX_FEATURES, MOVE_FEATURES
from ..networks.layers import critic_score, move_rating, networks_of, trunk
from ..rules.cards import MAX_RANKS, RANKS, SUITS, whole_ranks
from ..rules.choices import choices, single_choices
from ..rules.moves import MAX_MOVES
from ..rules.play import play, play_until_refill, refill
from ..rules.position import Position, attackers, defenders, final_score, is_over, side_of
from .critic_features import CRITIC_ROWS, critic_features
from .policy_features import MOVE_ROWS, POLICY_ROWS, feared_cards, move_features, policy_features

STAGES = 2
GENERAL = networks_of(STAGES, CRITIC_ROWS, STAGES, POLICY_ROWS, MOVE_ROWS)
General = Annotated[Any, GENERAL, 0]
# With so few cards in the deck, a bout's end is scored after the draw.
FEW_DRAWS = 3
_BELOW_SIX = 4 * (MAX_RANKS - RANKS)


@inline
def stage(deck: int) -> int:
    return word(deck == 0)


@inner
def general_choices(p: Position, moves: Array) -> int:
    """The moves that the policy chooses among. A set is led only against a transfer."""
    return choices(p, moves) if p.transfer else single_choices(p, word(SUITS), moves)


@inner
def rate_moves(networks: General, p: Position, moves: Array, n: int, ratings: Array) -> int:
    """Rate the first n moves; returns the index of the best."""
    policy, rows = networks.policies[stage(p.deck)], scratch(MAX_FEATURES, np.int16)
    policy_features(p, rows)
    context, best = trunk(policy.features[0], policy.second, policy.third, rows), 0
    position, own_rows, feared = copy(p), scratch(MOVE_FEATURES, np.int16), feared_cards(p)
    for i in range(n):
        features = move_features(position, moves[i], feared, own_rows)
        ratings[i] = move_rating(policy, context, own_rows, features)
        best = i if ratings[i] > ratings[best] else best
    return best


@entry
def rate_first_choices(
    networks: General, world: Position, made: Words, moves: Words, ratings: Floats
) -> None:
    """The policy's ratings once some moves are `made`, as gaps to the best of its own choices."""
    p, own, own_ratings = copy(world), scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    for move in made:
        play(p, move)
    top = own_ratings[rate_moves(networks, p, own, general_choices(p, own), own_ratings)]
    rate_moves(networks, p, moves, len(moves), ratings)
    for i in range(len(moves)):
        ratings[i] = lesser(ratings[i] - top, 0.0)


@inner
def finish_bout(networks: General, p: Position) -> None:
    """Let the policy play on for every seat, up to the refill."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    while not p.refill:
        n = general_choices(p, moves)
        play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings) if n > 1 else 0])


@inline
def draw_unseen(p: Position) -> int:
    """Refill, if that is due. Returns the cards whose places the critic is not to know."""
    deck = p.deck
    if p.refill:
        refill(p)
    return int((deck if count(deck) > FEW_DRAWS else p.deck) & ~p.known)


@inline
def is_settled(p: Position, seat: int) -> bool:
    """Whether the seat's result is known."""
    return is_over(p) or not p.playing & side_of(p, seat)


@inline
def is_endgame(p: Position) -> bool:
    """A bout begins between the last two, with no deck and no more ranks than six to ace."""
    if p.table or p.deck or count(word(p.playing)) > 2:
        return False
    return count(whole_ranks(attackers(p) | defenders(p))) <= 4 * RANKS


@inline
def scored_for(p: Position, seat: int) -> int:
    """With two sides, the critic is asked only about the attacker's."""
    return word(p.attacker) if p.teams or count(word(p.playing)) == 2 else seat


@inner
def score_bout_end(networks: General, duel: Networks, end: Position, seat: int) -> float:
    """A seat's score between two bouts. The head-to-head networks judge the last two seats."""
    p, rows = copy(end), scratch(MAX_FEATURES, np.int16)
    hidden = draw_unseen(p)
    if is_settled(p, seat):
        return final_score(p, seat)
    asked = scored_for(p, seat)
    if is_endgame(p):
        p.hands[p.attacker], p.hands[p.defender] = _in_nine_ranks(attackers(p), defenders(p))
        score = expected_score(duel, p, asked)
    else:
        critic_features(p, asked, hidden, rows)
        score = critic_score(networks.critics[stage(p.deck | hidden)], rows)
    return score if side_of(p, seat) >> asked & 1 else 1 - score


@inline
def _in_nine_ranks(first: int, second: int) -> tuple[int, int]:
    """Two hands, with the lowest ranks moved up into empty ones until none is below the six."""
    while (first | second) & (1 << _BELOW_SIX) - 1:
        empty = ~whole_ranks(first | second) & -1 << _BELOW_SIX
        lower = (empty & -empty) - 1
        first = first & ~lower | (first & lower) << 4
        second = second & ~lower | (second & lower) << 4
    return first >> _BELOW_SIX, second >> _BELOW_SIX
