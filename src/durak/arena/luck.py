"""What the cards gave a seat in a game, in points of score.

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
from ..rules import HAND_SIZE, Cards, Rules, State, start_from_deal


def luck(game: Game, seat: int) -> float:
    """The game must have begun with a deal."""
    return math.fsum(luck_by_ply(game, seat).values())


def luck_by_ply(game: Game, seat: int) -> dict[int, float]:
    """The luck in the deal and each refill, by the number of moves played when it came."""
    rows = {ply: open_scores(states) for ply, states in _equally_likely(game)}
    return {
        ply: each[0][seat] - statistics.fmean(row[seat] for row in each)
        for ply, each in rows.items()
    }


def _equally_likely(game: Game) -> Iterator[tuple[int, list[State]]]:
    """For the deal and each refill, the state that followed and then those that could have."""
    deal = game.start.deal
    assert deal is not None
    yield 0, [game.start.state, *_hands_passed_round(deal, game.rules)]
    replay = game.at(0)
    for move in game.history:
        before = replay.state
        replay.play(move)
        if others := other_refills(before, replay.state):
            yield replay.ply, [replay.state, *others]


def _hands_passed_round(deal: Cards, rules: Rules) -> list[State]:
    """With no deck the last card names trumps, so that hand is the last seat's in every deal."""
    held = (rules.seats - (len(deal) == rules.seats * HAND_SIZE)) * HAND_SIZE
    deals = (deal[at:held] + deal[:at] + deal[held:] for at in range(HAND_SIZE, held, HAND_SIZE))
    return [start_from_deal(each, rules).state for each in deals]
