"""Who plays whom, on which deals, and what is kept of each game."""

import hashlib
from dataclasses import dataclass, field
from itertools import combinations, permutations

from ..game import Game
from ..rules import STANDARD, Rules


@dataclass(frozen=True)
class Match:
    a: str
    b: str
    rules: Rules = STANDARD
    seed: int = 0

    @property
    def sides(self) -> int:
        """How many players, or teams, sit at the table. A deal has as many games."""
        return _sides(self.rules)

    def seed_for(self, *purpose: object) -> int:
        """Hashed, so that a player's random numbers have nothing to do with the deal's."""
        digest = hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()
        return int.from_bytes(digest[:8])

    def deal(self, number: int) -> Game:
        return Game.new(seed=self.seed_for("deal", number), rules=self.rules)


@dataclass(frozen=True)
class Contest:
    """One match between two entrants, or a round robin among more, all on the same deals."""

    entrants: tuple[str, ...]
    rules: Rules = STANDARD
    seed: int = 0

    def __post_init__(self) -> None:
        if len(self.entrants) < 2:
            raise ValueError("A match needs two entrants.")
        twice = [name for name in self.entrants if self.entrants.count(name) > 1]
        if twice and self.is_round_robin:
            raise ValueError(f"A round robin names each entrant once, and {twice[0]} is repeated.")

    @property
    def is_round_robin(self) -> bool:
        return len(self.entrants) > 2

    @property
    def sides(self) -> int:
        return _sides(self.rules)

    @property
    def matches(self) -> list[Match]:
        """Where A is outnumbered, each entrant of a round robin takes both parts."""
        pairings = permutations if self.is_round_robin and self.sides > 2 else combinations
        return [Match(a, b, self.rules, self.seed) for a, b in pairings(self.entrants, 2)]


def _sides(rules: Rules) -> int:
    return 2 if rules.teams else rules.seats


@dataclass
class Side:
    """The part of A, or of B, in one game, over all the seats that it fills."""

    # CPU microseconds for each decision that had a choice, and for each forced move.
    decisions: list[int] = field(default_factory=list)
    forced: list[int] = field(default_factory=list)
    # For each decision, the score that the player expected of its move, if it says.
    chances: list[float] = field(default_factory=list)
    forfeit: str | None = None


@dataclass(frozen=True)
class GameResult:
    """A finished game. `score` is A's. With teams, A has all of `a_seat`'s team."""

    a_seat: int
    score: float
    record: str
    a: Side
    b: Side
    # What the cards gave A, if that was asked for.
    luck: float | None = None
    # Of the bot that forfeited, if it raised or ran out of time.
    traceback: str | None = None


# The games of one deal, with A in each seat in turn.
Rotation = tuple[GameResult, ...]
