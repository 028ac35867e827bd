"""Games of the policy against itself, written down as examples for one stage's networks.

At each decision every move is played out to the end of the bout, where the critic scores it with
the cards open. The policy learns those scores from what the mover could see, so it learns their
average over the hidden cards. The critic learns, for one of those ends, its own score a bout
later, averaged over several draws.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, scratch, word
from ..networks.evaluation import Networks, expected_score, rate_moves
from ..networks.features import (
    critic_features,
    move_features,
    policy_features,
    stage,
)
from ..networks.layers import softmax
from ..networks.plain_features import sides
from ..rules.choices import advance
from ..rules.dealing import deal_head_to_head
from ..rules.moves import MAX_MOVES
from ..rules.play import play_until_refill, refill
from ..rules.position import Position, cards_wanted, is_open, is_over, mover
from ..rules.rng import below, shuffle_into, uniform
from ..search.decisions import MAX_DECISIONS
from .examples import CRITIC_EXAMPLE, DECIDED, DULL_SHARE, POLICY_EXAMPLE, keep_best

CriticExamples = Annotated[Any, CRITIC_EXAMPLE, 1]
PolicyExamples = Annotated[Any, POLICY_EXAMPLE, 1]
TEMPERATURE = 0.006
EXPLORATION = 0.04
# The search asks the critic about the ends of bouts. Only the coach asks about the positions in
# between. These are the shares of decisions that give an example of each.
BOUT_END_SHARE, MID_BOUT_SHARE = 0.6, 0.12
DRAWS = 3
# With so few cards left, a move is scored after the last draw, by the more exact endgame critic.
FEW_DRAWS = 3


@entry
def self_play(
    networks: Networks,
    p: Position,
    rng: Words,
    wanted: int,
    critic_examples: CriticExamples,
    policy_examples: PolicyExamples,
) -> tuple[int, int]:
    """Fill the policy's examples of one stage; returns how many the critic has, and the games."""
    moves, for_critic, for_policy, games = scratch(MAX_MOVES, np.int64), 0, 0, 0
    while for_policy < len(policy_examples):
        play_to_stage(networks, p, rng, wanted)
        games += 1
        for _ in range(MAX_DECISIONS):
            n = advance(p, moves)
            if is_over(p) or stage(p) != wanted or for_policy == len(policy_examples):
                break
            if p.refill:
                refill(p)
                continue
            example, for_the_critic = policy_examples[for_policy], critic_examples[for_critic]
            n, move, expected = _decide(networks, p, moves, n, rng, example)
            for_policy += 1
            kind = uniform(rng)
            if kind < MID_BOUT_SHARE:
                critic_features(p, for_the_critic.rows)
                for_the_critic.score = expected if mover(p) == p.attacker else 1 - expected
                for_critic += 1
            elif kind < MID_BOUT_SHARE + BOUT_END_SHARE:
                end = copy(p)
                play_until_refill(end, moves[below(rng, n)])
                finish_bout(networks, end)
                if end.refill:
                    critic_features(end, for_the_critic.rows)
                    for_the_critic.score = _score_a_bout_later(networks, end, rng)
                    for_critic += 1
            if not DECIDED < expected < 1 - DECIDED and uniform(rng) > DULL_SHARE:
                break
            play_until_refill(p, move)
    return for_critic, games


@inner
def play_to_stage(networks: Networks, p: Position, rng: Array, wanted: int) -> None:
    """Deal, and let the policy play until a stage begins."""
    deal_head_to_head(p, rng)
    while stage(p) < wanted:
        finish_bout(networks, p)
        if p.refill:
            refill(p)
        elif stage(p) < wanted:
            deal_head_to_head(p, rng)  # it was going round in circles


@inner
def finish_bout(networks: Networks, p: Position) -> None:
    """Let the policy play on to the next refill that is a matter of luck, or to the endgame."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    n = advance(p, moves)
    for _ in range(MAX_DECISIONS):
        if is_over(p) or is_open(p) or p.refill:
            break
        play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
        n = advance(p, moves)


@inline
def _score_a_bout_later(networks: Networks, end: Position, rng: Array) -> float:
    total = 0.0
    for _ in range(DRAWS):
        p = copy(end)
        shuffle_into(p.deck & ~p.known, p.deck_order, word(1), rng)
        refill(p)
        total += _score_after_bout(networks, p, sides(end)[0])
    return total / DRAWS


@inner
def _score_after_bout(networks: Networks, p: Position, seat: int) -> float:
    finish_bout(networks, p)
    if p.refill and count(p.deck) <= min(FEW_DRAWS, cards_wanted(p) + 1):
        refill(p)
    return expected_score(networks, p, seat)


@inline
def _decide(
    networks: Networks, p: Position, moves: Array, n: int, rng: Array, example: Array
) -> tuple[int, int, float]:
    """Fill in an example. Returns how many moves it kept, one to play, and the mover's score."""
    ratings, chances = scratch(MAX_MOVES, np.float64), scratch(MAX_MOVES, np.float64)
    top = ratings[rate_moves(networks, p, moves, n, ratings)]
    n = keep_best(moves, ratings, n, top, rng)
    softmax(ratings, n, TEMPERATURE, chances)
    policy_features(p, example.rows)
    expected, chosen, point = 0.0, 0, uniform(rng)
    for i in range(n):
        move_features(p, moves[i], example.moves[i])
        child = copy(p)
        play_until_refill(child, moves[i])
        example.scores[i] = _score_after_bout(networks, child, mover(p))
        expected += chances[i] * example.scores[i]
        if point >= 0:
            chosen = i
        point -= chances[i]
    return n, moves[below(rng, n) if uniform(rng) < EXPLORATION else chosen], expected
