"""The general search's inner loop: playouts to the end of the game, or until two seats are left."""

import numpy as np

from ..compile.arguments import Array, FloatRows, WordRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, lesser, scratch, word
from ..networks.evaluation import Networks, expected_score
from ..networks.general_policy import Policy, policy_move
from ..rules.cards import MAX_RANKS, PLAIN, RANKS, whole_ranks
from ..rules.choices import random_move
from ..rules.moves import NO_MOVE
from ..rules.play import play_inline, refill
from ..rules.position import (
    Position,
    Positions,
    attackers,
    defenders,
    final_score,
    hand_of,
    is_over,
    mover,
    side_of,
)
from ..rules.rng import below, random_bits
from .habit import habit_move
from .trace import MOST_COUNTED, Trace, Traces, note_answers, note_hands, play_noting

# Beyond this a playout is going round in circles, which is a draw.
MAX_MOVES_IN_A_PLAYOUT = 600
# The other seats play one move in so many at random. Without that, a position whose cards are all
# known has one playout, which would be taken for a certainty.
MOVES_TO_A_RANDOM_ONE = 16
# The critic takes about as long as this many moves.
MOVES_AN_EVALUATION = 10
_BELOW_SIX = 4 * (MAX_RANKS - RANKS)


@entry
def play_out(
    networks: Networks,
    policy: Policy,
    worlds: Positions,
    turns: WordRows,
    rng: Words,
    scores: FloatRows,
    traces: Traces,
) -> int:
    """The mover's score for each turn in each world; returns the work, counted in moves.

    The other seats play by habit in every second world, and by the policy in the rest. Expecting
    only the policy's play would pass over much of what a weaker table offers. A trace whose first
    bout has ended already is not wanted.
    """
    played, own_rng = 0, scratch(1, np.int64)
    for w in range(len(worlds)):
        seed = random_bits(rng)
        for t in range(len(turns)):
            own_rng[0] = seed
            scores[w, t], length = _play_on(
                networks, policy, worlds[w], turns[t], w % 2 == 1, own_rng, traces[w, t]
            )
            played += length
    return played


@inline
def _play_on(
    networks: Networks,
    policy: Policy,
    world: Position,
    turn: Array,
    by_habit: bool,
    rng: Array,
    trace: Trace,
) -> tuple[float, int]:
    p, seat, wanted, made = copy(world), mover(world), not trace.bout_ended, 0
    side = side_of(p, seat)
    for played in range(MAX_MOVES_IN_A_PLAYOUT):
        if is_over(p) or not p.playing & side:
            return final_score(p, seat), played
        if turn[made] != NO_MOVE:
            move, made = turn[made], made + 1
        elif is_endgame(p):
            return judge_endgame(networks, p, seat), played + MOVES_AN_EVALUATION
        elif below(rng, word(MOVES_TO_A_RANDOM_ONE)) == 0 and p.mover != seat:
            move = random_move(p, rng)
        elif by_habit and p.mover != seat:
            move = habit_move(p, word(PLAIN), word(0), word(True))
        else:
            move = policy_move(policy, p)
        held = hand_of(p, seat)
        if wanted and (p.deck or not trace.bout_ended):
            play_noting(p, move, world, trace)
            if p.refill:
                refill(p)
                note_hands(p, world, trace)
            if made == played + 1 and turn[made] == NO_MOVE:
                note_answers(p, seat, trace)
        else:
            play_inline(p, move)
        gained = trace.cards_gained + count(hand_of(p, seat) & ~held)
        trace.cards_gained = lesser(gained, MOST_COUNTED)
    return 0.5, MAX_MOVES_IN_A_PLAYOUT


@inline
def is_endgame(p: Position) -> bool:
    """A bout begins between the last two, with no deck and no more ranks than the critic knows."""
    if p.table or p.deck or count(p.playing) > 2:
        return False
    return count(whole_ranks(attackers(p) | defenders(p))) <= 4 * RANKS


@inner
def judge_endgame(networks: Networks, p: Position, seat: int) -> float:
    """The head-to-head critic's score for one of the last two, or for a partner."""
    q = copy(p)
    q.hands[p.attacker], q.hands[p.defender] = _in_nine_ranks(attackers(p), defenders(p))
    attacks = side_of(p, seat) >> p.attacker & 1
    return expected_score(networks, q, word(p.attacker if attacks else p.defender))


@inline
def _in_nine_ranks(first: int, second: int) -> tuple[int, int]:
    """Two hands, with the lowest ranks moved up into empty ones until none is below the six."""
    while (first | second) & (1 << _BELOW_SIX) - 1:
        empty = ~whole_ranks(first | second) & -1 << _BELOW_SIX
        lower = (empty & -empty) - 1
        first = first & ~lower | (first & lower) << 4
        second = second & ~lower | (second & lower) << 4
    return first >> _BELOW_SIX, second >> _BELOW_SIX
