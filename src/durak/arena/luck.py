"""What the cards gave a seat in a head-to-head game, in points of score.

At the deal and at each refill, the cards that came are one of several that were equally likely.
Their luck is the open score after them less the mean of all those scores. That averages zero
however the players play and whatever the scores' faults, so a result less its luck is unbiased.
"""

import math
import statistics
from collections.abc import Iterator

from ..engine import open_scores
from ..engine.other_refills import other_refills
from ..game import Game
from ..rules import HAND_SIZE, State, start_from_deal


def luck(game: Game, seat: int) -> float:
    """The game must have begun with a deal."""
    seat_0 = math.fsum(luck_by_ply(game).values())
    return -seat_0 if seat else seat_0


def luck_by_ply(game: Game) -> dict[int, float]:
    """Seat 0's luck in the deal and each refill, by the number of moves played when it came."""
    scores = {ply: open_scores(states) for ply, states in _equally_likely(game)}
    return {ply: each[0] - statistics.fmean(each) for ply, each in scores.items()}


def _equally_likely(game: Game) -> Iterator[tuple[int, list[State]]]:
    """For the deal and each refill, the state that followed and then those that could have."""
    deal = game.start.deal
    assert deal is not None
    swapped = deal[HAND_SIZE : 2 * HAND_SIZE] + deal[:HAND_SIZE] + deal[2 * HAND_SIZE :]
    yield 0, [game.start.state, start_from_deal(swapped, game.rules).state]
    replay = game.at(0)
    for move in game.history:
        before = replay.state
        replay.play(move)
        if others := other_refills(before, replay.state):
            yield replay.ply, [replay.state, *others]
