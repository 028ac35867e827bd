"""A match: each deal played from every seat, the same wherever and in whatever order it runs."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..engine import warm_up
from ..game import Game
from ..players import SEARCHING, Player
from ..rules import STANDARD, DurakError, Rules, View
from ..workers import Pool
from .entrants import describe, entrant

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


# The games of one deal, with A in each seat in turn.
Rotation = tuple[GameResult, ...]


def play_rotations(match: Match, numbers: range, pool: Pool) -> Iterator[Rotation]:
    return pool.map(_play_rotation, ((match, number) for number in numbers))


def _play_rotation(job: tuple[Match, int]) -> Rotation:
    match, number = job
    for name in (match.a, match.b):
        _warm_up(name, match.rules)
    return tuple(_play_deal(match, number, a_seat) for a_seat in range(match.sides))


@cache
def _warm_up(name: str, rules: Rules) -> None:
    """Keep importing and compiling out of the times."""
    if name in SEARCHING:
        warm_up(rules)
        return
    fits = (rules.seats, rules.pack) == (STANDARD.seats, STANDARD.pack)
    game = Game.from_position(WARM_UP, rules) if fits else Game.new(0, rules)
    _play(game, [name] * rules.seats, range(rules.seats), [Side()] * rules.seats)


def _play_deal(match: Match, number: int, a_seat: int) -> GameResult:
    game = Game.new(seed=match.seed_for("deal", number), rules=match.rules)
    a, b, seats = Side(), Side(), range(match.rules.seats)
    is_a = [seat % match.sides == a_seat for seat in seats]
    names = [match.a if mine else match.b for mine in is_a]
    # 32 bits, the most that NumPy's and Numba's seed() accept.
    seeds = [match.seed_for("player", number, a_seat, seat) % 2**32 for seat in seats]
    _play(game, names, seeds, [a if mine else b for mine in is_a])
    assert game.outcome is not None
    return GameResult(a_seat, game.outcome.score(a_seat), game.to_record(names), a, b)


def _play(game: Game, names: Sequence[str], seeds: Sequence[int], sides: Sequence[Side]) -> None:
    """Play to the end. Each seat's player is made afresh, so it shares nothing with another."""
    makers = [entrant(name) for name in names]
    players: dict[int, Player] = {}
    while (seat := game.to_move) is not None:
        try:
            if seat not in players:
                players[seat] = makers[seat](seed=seeds[seat])
            sides[seat].forfeit = _take_turn(game, game.view(seat), players[seat], sides[seat])
        except (Exception, SystemExit) as error:
            sides[seat].forfeit = f"raised {describe(error)}"
        if sides[seat].forfeit:
            game.resign(seat)


def _take_turn(game: Game, view: View, player: Player, side: Side) -> str | None:
    """Play the player's move, or say what was wrong with it."""
    # A Dask worker plays several games at once, one a thread.
    started = time.thread_time_ns()
    move = player.choose(view)
    spent = (time.thread_time_ns() - started) // 1000
    try:
        game.play(move)
    except DurakError as error:
        return f"played illegally. {error}"
    if len(view.legal_moves) == 1:
        side.forced.append(spent)
        return None
    side.decisions.append(spent)
    for entry in getattr(player, "last_analysis", None) or ():
        if entry.move == move:
            side.chances.append(round(float(entry.score), 4))
    return None
