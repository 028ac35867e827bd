"""Games of the policy against itself, written down as examples for both networks.

At each decision every move is played out to the end of the bout, where the critic scores it with
the cards open. The policy learns those scores from what the mover could see, so it learns their
average over the hidden cards. The critic learns its own later scores, by TD(λ) from bout to bout,
and the solver's wherever an endgame is cheap.
"""

import numpy as np

from .choices import advance
from .compiler import entry, inline
from .features import MAX_FEATURES, MOVE_FEATURES, critic_features, move_features, policy_features
from .intrinsics import copy, scratch, word
from .network import Networks, expected_score, rate_moves, score_after, softmax
from .playout import follow_policy
from .position import (
    MAX_MOVES,
    Array,
    Position,
    final_score,
    is_open,
    is_over,
    mover,
    play_until_refill,
    refill,
)
from .rng import below, deal, uniform
from .solver import UNKNOWN, Solver, solve

MOVES_IN_AN_EXAMPLE = 8
CRITIC_EXAMPLE = np.dtype([("rows", "i2", MAX_FEATURES), ("score", "f4")], align=True)
POLICY_EXAMPLE = np.dtype(
    [
        ("rows", "i2", MAX_FEATURES),
        ("moves", "i2", (MOVES_IN_AN_EXAMPLE, MOVE_FEATURES)),  # unused moves are all 0
        ("scores", "f4", MOVES_IN_AN_EXAMPLE),
    ],
    align=True,
)
# A game that has not ended by then is going round in circles, and is scored as a draw.
MAX_STEPS = 300
TEMPERATURE = 0.004
EXPLORATION = 0.04
SOLVER_NODES = 2000
# The search asks the critic about endgames and the ends of bouts. Only the coach asks about the
# positions in between, so it is taught this share of them.
MID_BOUT_SHARE = 0.2


@entry
def self_play(
    networks: Networks,
    p: Position,
    rng: Array,
    solver: Solver,
    memory: Array,
    trace_decay: float,
    critic_examples: Array,
    policy_examples: Array,
) -> tuple[int, int, int]:
    """Play until there is no room for more examples; returns how many of each, and of games."""
    for_critic, for_policy, games = 0, word(0), 0
    # For seat 0 at each step: the score expected, that of the move played, and the λ to carry.
    expected, played = scratch(MAX_STEPS, np.float64), scratch(MAX_STEPS, np.float64)
    carry, attackers = scratch(MAX_STEPS, np.float64), scratch(MAX_STEPS, np.int64)
    moves, example_at = scratch(MAX_MOVES, np.int64), scratch(MAX_STEPS, np.int64)
    critic_room, policy_room = len(critic_examples) - MAX_STEPS, len(policy_examples) - MAX_STEPS
    while for_critic <= critic_room and for_policy <= policy_room:
        deal(p, rng)
        games += 1
        steps = 0
        while steps < MAX_STEPS:
            n = advance(p, moves)
            if is_over(p):
                break
            attackers[steps], example_at[steps] = p.attacker, -1
            if p.refill or is_open(p) or uniform(rng) < MID_BOUT_SHARE:
                critic_features(p, critic_examples[for_critic].rows)
                example_at[steps] = for_critic
                for_critic += 1
            expected[steps], played[steps], carry[steps] = 0.0, 0.0, 1.0
            if p.refill:
                carry[steps - 1] *= trace_decay
                refill(p)
            elif is_open(p):
                exact = UNKNOWN
                if not p.table:
                    solver.nodes = SOLVER_NODES
                    exact = solve(networks, solver, memory, p, word(0))
                if exact != UNKNOWN:
                    expected[steps], carry[steps] = exact, 0.0
                    steps += 1
                    break
                expected[steps] = played[steps] = _play_open(networks, p, moves, n)
                carry[steps] = trace_decay
            else:
                example = policy_examples[for_policy]
                for_policy += 1
                expected[steps], played[steps], usual = _decide(networks, p, moves, n, rng, example)
                carry[steps] = 1.0 if usual else 0.0
            steps += 1
        score = final_score(p, 0) if is_over(p) else 0.5
        for step in range(steps - 1, -1, -1):
            score = expected[step] + carry[step] * (score - played[step])
            if example_at[step] >= 0:
                critic_examples[example_at[step]].score = 1 - score if attackers[step] else score
    return for_critic, for_policy, games


@inline
def _play_open(networks: Networks, p: Position, moves: Array, n: int) -> float:
    """Play the critic's favourite; returns its score for seat 0."""
    seat, best, top = mover(p), 0, -1.0
    for i in range(n):
        score = score_after(networks, p, moves[i], seat)
        if score > top:
            best, top = i, score
    play_until_refill(p, moves[best])
    return 1 - top if seat else top


@inline
def _decide(
    networks: Networks, p: Position, moves: Array, n: int, rng: Array, example: Array
) -> tuple[float, float, bool]:
    """Fill in an example and play a move. Returns seat 0's score as the policy expects it, the
    score of the move played, and whether that move was the policy's own and not an experiment.
    """
    seat = mover(p)
    ratings, chances = scratch(MAX_MOVES, np.float64), scratch(MAX_MOVES, np.float64)
    rate_moves(networks, p, moves, n, ratings)
    n = _keep_best(moves, ratings, n)
    softmax(ratings, n, TEMPERATURE, chances)
    policy_features(p, example.rows)
    expected, chosen, point = 0.0, 0, uniform(rng)
    for i in range(n):
        move_features(p, moves[i], example.moves[i])
        child = copy(p)
        play_until_refill(child, moves[i])
        follow_policy(networks, child, word(0))
        example.scores[i] = expected_score(networks, child, seat)
        expected += chances[i] * example.scores[i]
        if point >= 0:
            chosen = i
        point -= chances[i]
    usual = uniform(rng) >= EXPLORATION
    if not usual:
        chosen = below(rng, n)
    played = float(example.scores[chosen])
    play_until_refill(p, moves[chosen])
    return (1 - expected, 1 - played, usual) if seat else (expected, played, usual)


@inline
def _keep_best(moves: Array, ratings: Array, n: int) -> int:
    """Drop the worst-rated moves until they fit in an example."""
    while n > MOVES_IN_AN_EXAMPLE:
        worst = 0
        for i in range(n):
            if ratings[i] < ratings[worst]:
                worst = i
        n -= 1
        moves[worst], ratings[worst] = moves[n], ratings[n]
    return n
