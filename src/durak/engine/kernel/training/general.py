"""Games at any table, written down as examples for the general networks.

They learn as the head-to-head ones do: see `selfplay`. Some seats are played by habit or by older
weights, so that the positions which other players bring about come up too. The scores that are
learned are always those of the newest policy's play.
"""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ..compile.arguments import Array, WordRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, scratch, word
from ..general.critic_features import critic_features
from ..general.evaluation import (
    General,
    draw_unseen,
    finish_bout,
    general_choices,
    is_endgame,
    rate_moves,
    score_bout_end,
    scored_for,
    stage,
)
from ..general.policy_features import feared_cards, move_features, policy_features
from ..general.styles import SHARP, STYLES, move_by_habit
from ..networks.evaluation import Networks
from ..networks.layers import softmax
from ..rules.cards import MAX_RANKS
from ..rules.dealing import deal_at_random
from ..rules.moves import MAX_MOVES
from ..rules.play import play, play_until_refill, refill
from ..rules.position import POSITION, Position, is_over, mover
from ..rules.rng import below, shuffle_into, uniform
from ..rules.seats import next_of
from .examples import CRITIC_EXAMPLE, DECIDED, DULL_SHARE, POLICY_EXAMPLE, keep_best

NEWEST, OLDER, HABIT = range(3)
# `blank` has only the house rules, and `players` says which of those three plays each seat.
SETUP = np.dtype(
    [("blank", POSITION), ("seats", "i8"), ("pack", "i8"), ("players", "i8", MAX_SEATS)], align=True
)
Setups = Annotated[Any, SETUP, 1]
# A row for each stage.
CriticExamples = Annotated[Any, CRITIC_EXAMPLE, 2]
PolicyExamples = Annotated[Any, POLICY_EXAMPLE, 2]
CRITIC, POLICY = range(2)
TEMPERATURE, EXPLORATION = 0.004, 0.04
# The share of decisions after which a bout's end is studied, for so many seats at most.
BOUT_END_SHARE, SEATS_STUDIED = 0.45, 2
# Its score is the mean of so many draws, a bout later. With no deck it is that of two bouts later.
DRAWS = 3
# A game of more moves than this is going round in circles.
LONGEST_GAME = 600


@entry
def self_play(
    networks: General,
    older: General,
    duel: Networks,
    setups: Setups,
    rng: Words,
    critic_examples: CriticExamples,
    policy_examples: PolicyExamples,
    filled: WordRows,
) -> int:
    """Play until the policies have one row's worth of examples between them; returns the games.

    `filled[CRITIC or POLICY, stage]` counts the examples.
    """
    moves, ratings, games = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64), 0
    while filled[POLICY, 0] + filled[POLICY, 1] < policy_examples.shape[1]:
        setup, games = setups[games % len(setups)], games + 1
        p = copy(setup.blank)
        deal_at_random(p, setup.seats, setup.pack, 4 * MAX_RANKS - setup.pack, rng)
        for _ in range(LONGEST_GAME):
            full = filled[POLICY, 0] + filled[POLICY, 1] == policy_examples.shape[1]
            if full or is_over(p) or is_endgame(p):
                break
            n, player = general_choices(p, moves), setup.players[mover(p)]
            move = moves[0]
            if n > 1:
                example = policy_examples[stage(p.deck), filled[POLICY, stage(p.deck)]]
                n, move, expected = _decide(networks, duel, p, moves, n, rng, example)
                if DECIDED < expected < 1 - DECIDED or uniform(rng) < DULL_SHARE:
                    filled[POLICY, stage(p.deck)] += 1
                if uniform(rng) < BOUT_END_SHARE:
                    _study(networks, duel, p, moves[below(rng, n)], rng, critic_examples, filled)
                if player == OLDER:
                    move = moves[rate_moves(older, p, moves, n, ratings)]
                elif player == HABIT:
                    move = move_by_habit(p, SHARP + 1 + below(rng, word(STYLES - 1)))
            play(p, move)
    return games


@inline
def _decide(
    networks: General, duel: Networks, p: Position, moves: Array, n: int, rng: Array, example: Array
) -> tuple[int, int, float]:
    """Fill in an example. Returns how many moves it kept, one to play, and the mover's score."""
    ratings, chances = scratch(MAX_MOVES, np.float64), scratch(MAX_MOVES, np.float64)
    n = keep_best(moves, ratings, n, ratings[rate_moves(networks, p, moves, n, ratings)], rng)
    softmax(ratings, n, TEMPERATURE, chances)
    policy_features(p, example.rows)
    for i in range(example.moves.shape[0]):  # the example may have been begun before
        for feature in range(example.moves.shape[1]):
            example.moves[i, feature] = 0
    expected, chosen, point = 0.0, 0, uniform(rng)
    for i in range(n):
        move_features(p, moves[i], feared_cards(p), example.moves[i])
        end = copy(p)
        play_until_refill(end, moves[i])
        finish_bout(networks, end)
        example.scores[i] = score_bout_end(networks, duel, end, mover(p))
        expected += chances[i] * example.scores[i]
        chosen = i if point >= 0 else chosen
        point -= chances[i]
    return n, moves[below(rng, n) if uniform(rng) < EXPLORATION else chosen], expected


@inner
def _study(
    networks: General,
    duel: Networks,
    at: Position,
    move: int,
    rng: Array,
    examples: Array,
    filled: Array,
) -> None:
    """Add examples of the end of the bout that a move leads to."""
    end = copy(at)
    play_until_refill(end, move)
    finish_bout(networks, end)
    start = copy(end)
    hidden = draw_unseen(start)
    now = stage(start.deck | hidden)
    first = filled[CRITIC, now]
    if is_over(start) or is_endgame(start) or first + SEATS_STUDIED > examples.shape[1]:
        return
    seats, n = scratch(SEATS_STUDIED, np.int64), word(1)
    seats[0] = scored_for(start, _any_of(word(start.playing), rng))
    seats[1] = scored_for(start, _any_of(start.playing & ~(1 << seats[0]), rng))
    n += seats[0] != seats[1]
    draws = DRAWS if count(hidden) > 1 else 1
    for _ in range(draws):
        p = copy(end if hidden & ~start.deck else start)
        shuffle_into(p.deck & ~p.known, p.deck_order, word(1), rng)
        for _bout in range(1 + now):
            if p.refill:
                refill(p)
            if not (is_over(p) or is_endgame(p)):
                finish_bout(networks, p)
        for i in range(n):
            examples[now, first + i].score += score_bout_end(networks, duel, p, seats[i]) / draws
    for i in range(n):
        critic_features(start, seats[i], hidden, examples[now, first + i].rows)
    filled[CRITIC, now] += n


@inline
def _any_of(seats: int, rng: Array) -> int:
    seat = word(0)
    for _ in range(1 + below(rng, count(seats))):
        seat = next_of(seats, seat)
    return seat
