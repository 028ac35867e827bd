"""How a game ends."""

from typing import Literal, NamedTuple, Self

from .options import Rules
from .seats import Seats, team

EndReason = Literal["cards", "repetition", "resignation"]


class _FoolAndReason(NamedTuple):
    fool: int | None
    reason: EndReason = "cards"


class Outcome(_FoolAndReason):
    """`fool` is None for a draw. With teams it is the lowest of the fools still holding cards.

    `epaulettes` counts the unbeaten attacks of the pack's lowest rank that a fool took to end the
    game, and `epaulettes_on` is that fool. It compares and unpacks as `fool` and `reason`.
    """

    epaulettes: int = 0
    epaulettes_on: int | None = None
    _seats: Seats | None = None

    @classmethod
    def shared(cls, seats: Seats, fool: int | None, reason: EndReason) -> Self:
        """An outcome in which these seats are the fools or, with no fool, draw."""
        outcome = cls(fool, reason)
        outcome._seats = seats
        return outcome

    @property
    def fools(self) -> Seats:
        """Every fool, in seat order. Empty for a draw."""
        return () if self.fool is None else self._seats or (self.fool,)

    @property
    def drawn(self) -> Seats:
        """The seats that share a draw, in order. Empty if there is a fool."""
        return self._seats or (0, 1) if self.fool is None else ()

    def score(self, seat: int) -> float:
        """0 for a fool, ½ for those in a draw, and otherwise 1."""
        return 0.0 if seat in self.fools else 0.5 if seat in self.drawn else 1.0


def loss(seat: int, rules: Rules, out: Seats, reason: EndReason) -> Outcome:
    """The seat, or its team, is the fool."""
    fools = team(seat, rules)
    return Outcome.shared(fools, next(fool for fool in fools if fool not in out), reason)


def draw(rules: Rules, out: Seats, reason: EndReason) -> Outcome:
    """Among the seats that are not out. A partner who is out still shares the team's result."""
    seats = tuple(seat for seat in range(rules.seats) if rules.teams or seat not in out)
    return Outcome.shared(seats, None, reason)


def teams_left(rules: Rules, out: Seats) -> set[Seats]:
    """The teams that still hold cards. Without teams, each seat is one."""
    return {team(seat, rules) for seat in range(rules.seats) if seat not in out}
