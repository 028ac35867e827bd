"""Scoring moves by playing on from them, to the end of the game or until two seats are left."""

import numpy as np

from ..compiler import entry, inline
from ..intrinsics import copy, count, scratch
from ..network import Networks
from ..position import NO_MOVE, Array
from ..position import Position as HeadToHead
from ..rng import below, random_bits
from ..trace import MOST_COUNTED, Trace
from .endgame import is_endgame, judge_endgame
from .habit import habit_move
from .policy import Policy, policy_move, random_move
from .position import Position, final_score, is_over, play, side_of
from .trace import note_answers, play_noting

# Beyond this a playout is going round in circles, which is a draw.
MAX_MOVES_IN_A_PLAYOUT = 600
# The other seats play one move in so many at random. Without that, a position whose cards are all
# known has one playout, which would be taken for a certainty.
MOVES_TO_A_RANDOM_ONE = 16
# The critic takes about as long as this many moves.
MOVES_AN_EVALUATION = 10


@entry
def play_out(
    networks: Networks,
    policy: Policy,
    worlds: Array,
    turns: Array,
    rng: Array,
    blank: HeadToHead,
    scores: Array,
    traces: Array,
) -> int:
    """The mover's score for each turn in each world; returns the work, counted in moves.

    The other seats play by habit in every second world, and by the policy in the rest. Expecting
    only the policy's play would pass over much of what a weaker table offers.
    """
    played, own_rng = 0, scratch(1, np.int64)
    for w in range(len(worlds)):
        seed = random_bits(rng)
        for m in range(len(turns)):
            p, own_rng[0] = copy(worlds[w]), seed
            for move in turns[m]:
                if move != NO_MOVE:
                    play_noting(p, move, worlds[w], traces[w, m])
            if not traces[w, m].bout_ended:
                note_answers(p, worlds[w].mover, traces[w, m])
            scores[w, m], length = _follow_policy(
                networks, policy, p, worlds[w], w % 2 == 1, own_rng, blank, traces[w, m]
            )
            played += 1 + length
    return played


@inline
def _follow_policy(
    networks: Networks,
    policy: Policy,
    p: Position,
    world: Position,
    by_habit: bool,
    rng: Array,
    blank: HeadToHead,
    trace: Trace,
) -> tuple[float, int]:
    seat = world.mover
    side = side_of(p, seat)
    for played in range(MAX_MOVES_IN_A_PLAYOUT):
        if is_over(p) or not p.playing & side:
            return final_score(p, seat), played
        if is_endgame(p):
            return judge_endgame(networks, p, seat, blank), played + MOVES_AN_EVALUATION
        if below(rng, MOVES_TO_A_RANDOM_ONE) == 0 and p.mover != seat:
            move = random_move(p, rng)
        elif by_habit and p.mover != seat:
            move = habit_move(p)
        else:
            move = policy_move(policy, p)
        held = p.hands[seat]
        if p.deck_size or not trace.bout_ended:
            play_noting(p, move, world, trace)
        else:
            play(p, move)
        trace.cards_gained = min(trace.cards_gained + count(p.hands[seat] & ~held), MOST_COUNTED)
    return 0.5, MAX_MOVES_IN_A_PLAYOUT
