"""How much of a result was the cards, and how much the play.

With every hand open, every position has a value. The value starts at even chances, before the
deal, and ends at the result, so crediting each change to its cause gives parts that add up.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...engine import open_scores
from ...engine.other_refills import other_refills
from ...game import Game
from ...rules import Rules, State
from ..result import Result

NOBODY = -1


@dataclass(frozen=True)
class Split(Result):
    """Even chances plus these four are the seat's result. `opponent` is all the other seats."""

    deal: float
    draws: float
    player: float
    opponent: float

    @property
    def luck(self) -> float:
        return self.deal + self.draws


class Tally(NamedTuple):
    """The split after `ply` moves, and the position's value then. It holds only numbers."""

    ply: float
    # The seat that last had a choice, or NOBODY.
    chooser: float
    value: float
    deal: float
    draws: float = 0.0
    player: float = 0.0
    opponent: float = 0.0

    def fits(self, game: Game) -> bool:
        """Whether it could be a tally of part of this game."""
        parts = (self.deal, self.draws, self.player, self.opponent)
        return (
            self.ply in range(game.ply)
            and self.chooser in range(NOBODY, game.rules.seats)
            and 0 <= self.value <= 1
            and all(abs(part) <= self.ply + 1 for part in parts)
            and math.isclose(even_chances(game.rules) + sum(parts), self.value, abs_tol=1e-6)
        )


def even_chances(rules: Rules) -> float:
    """Each seat's chances before the deal."""
    return 0.5 if rules.teams else 1 - 1 / rules.seats


def split(game: Game, seat: int) -> Split:
    [last] = deque(tallies(game, seat), maxlen=1)
    return settle(last, game, seat)


def tallies(game: Game, seat: int, tally: Tally | None = None) -> Iterator[Tally]:
    """The tally after each further move: from `tally` on, or else from the deal's own."""
    if tally is None:
        [value] = _values([game.start.state], seat)
        yield (tally := Tally(0, NOBODY, value, deal=value - even_chances(game.rules)))
    replay = game.at(int(tally.ply))
    for move in game.history[replay.ply :]:
        # A forced move only brings out what the last real choice had settled.
        if replay.to_move is not None and len(replay.legal_moves()) > 1:
            tally = tally._replace(chooser=replay.to_move)
        before = replay.state
        replay.play(move)
        values = _values([replay.state, *other_refills(before, replay.state)], seat)
        expected = math.fsum(values) / len(values)
        tally = _credit(tally, seat, expected - tally.value)
        draws = tally.draws + values[0] - expected
        yield (tally := tally._replace(ply=replay.ply, value=values[0], draws=draws))


def settle(tally: Tally, game: Game, seat: int) -> Split:
    """The split, from the tally after the last move."""
    if (outcome := game.outcome) and outcome.reason == "resignation" and outcome.fool is not None:
        change = outcome.score(seat) - tally.value
        tally = _credit(tally._replace(chooser=outcome.fool), seat, change)
    return Split(tally.deal, tally.draws, tally.player, tally.opponent)


def _credit(tally: Tally, seat: int, change: float) -> Tally:
    """The deal takes the credit for any forced moves that follow it."""
    if tally.chooser == NOBODY:
        return tally._replace(deal=tally.deal + change)
    if tally.chooser == seat:
        return tally._replace(player=tally.player + change)
    return tally._replace(opponent=tally.opponent + change)


def _values(states: Sequence[State], seat: int) -> list[float]:
    return [scores[seat] for scores in open_scores(states)]
