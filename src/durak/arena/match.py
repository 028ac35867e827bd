"""A match: each deal played from every seat, the same wherever and in whatever order it runs."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from ..game import Game
from ..rules import STANDARD, DurakError, Rules
from ..workers import Pool
from .answers import Seated
from .entrants import Bot, Entrant, entrant
from .errors import ForfeitError
from .luck import luck

# Short, but with a deck and then an endgame, so that a player compiles all that it needs.
WARM_UP = "6c 7d 9s Kh Jc Ad | 8c 10d Js 6h Qd As | Qc 7s 8d 7h | h | 0"


@dataclass(frozen=True)
class Match:
    a: str
    b: str
    rules: Rules = field(default_factory=Rules)
    seed: int = 0

    @property
    def sides(self) -> int:
        """How many players, or teams, sit at the table. A deal has as many games."""
        return 2 if self.rules.teams else self.rules.seats

    def seed_for(self, *purpose: object) -> int:
        """Hashed, so that a player's random numbers have nothing to do with the deal's."""
        digest = hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()
        return int.from_bytes(digest[:8])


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
    """A finished game. `score` is A's. With teams, A also has the seat across from `a_seat`."""

    a_seat: int
    score: float
    record: str
    a: Side
    b: Side
    # What the cards gave A, if that was asked for.
    luck: float | None = None


# The games of one deal, with A in each seat in turn.
Rotation = tuple[GameResult, ...]


def play_rotations(
    match: Match, numbers: range, pool: Pool, with_luck: bool = False
) -> Iterator[Rotation]:
    return pool.map(_play_rotation, ((match, number, with_luck) for number in numbers))


def add_luck(rotation: Rotation) -> Rotation:
    """For games that were played without it."""
    return tuple(
        replace(result, luck=_luck(Game.from_record(result.record), result.a_seat))
        for result in rotation
    )


def _luck(game: Game, seat: int) -> float:
    return round(luck(game, seat), 4)


def _play_rotation(job: tuple[Match, int, bool]) -> Rotation:
    match, number, with_luck = job
    return tuple(_play_deal(match, number, a_seat, with_luck) for a_seat in range(match.sides))


@cache
def _warmed(name: str, rules: Rules) -> Entrant:
    """Keep importing and compiling out of the times."""
    found = entrant(name)
    found.warm_up(rules)
    if isinstance(found, Bot):
        fits = (rules.seats, rules.pack) == (STANDARD.seats, STANDARD.pack)
        game = Game.from_position(WARM_UP, rules) if fits else Game.new(0, rules)
        seats = range(rules.seats)
        _play(game, [found.sit(game, seat, seat) for seat in seats], [Side()] * rules.seats)
    return found


def _play_deal(match: Match, number: int, a_seat: int, with_luck: bool) -> GameResult:
    game = Game.new(seed=match.seed_for("deal", number), rules=match.rules)
    a, b, seats = Side(), Side(), range(match.rules.seats)
    is_a = [seat % match.sides == a_seat for seat in seats]
    names = [match.a if mine else match.b for mine in is_a]
    # 32 bits, the most that NumPy's and Numba's seed() accept.
    seeds = [match.seed_for("player", number, a_seat, seat) % 2**32 for seat in seats]
    players = [_warmed(names[seat], match.rules).sit(game, seat, seeds[seat]) for seat in seats]
    _play(game, players, [a if mine else b for mine in is_a])
    assert game.outcome is not None
    score, record = game.outcome.score(a_seat), game.to_record(names)
    return GameResult(a_seat, score, record, a, b, _luck(game, a_seat) if with_luck else None)


def _play(game: Game, players: Sequence[Seated], sides: Sequence[Side]) -> None:
    while (seat := game.to_move) is not None:
        try:
            _take_turn(game, players[seat], sides[seat])
        except ForfeitError as error:
            sides[seat].forfeit = str(error)
            game.resign(seat)


def _take_turn(game: Game, player: Seated, side: Side) -> None:
    forced = len(game.legal_moves()) == 1
    move, microseconds, chance = player()
    try:
        game.play(move)
    except DurakError as error:
        raise ForfeitError(f"played illegally. {error}") from error
    (side.forced if forced else side.decisions).append(microseconds)
    if chance is not None and not forced:
        side.chances.append(chance)
