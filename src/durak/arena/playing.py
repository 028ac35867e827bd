"""Playing one deal from every seat, the same wherever and in whatever order it runs."""

from dataclasses import replace
from typing import NamedTuple

from ..game import Game
from ..rules import DurakError
from .answers import Seated
from .bots import death
from .entrants import Conditions, entrant, new_sources
from .errors import FaultError
from .luck import luck
from .match import GameResult, Match, Rotation, Side
from .sources import Sources


class Job(NamedTuple):
    match: Match
    number: int
    conditions: Conditions
    # The deal's games, if they have been played and lack only their luck.
    played: Rotation | None = None


def play_rotation(job: Job) -> tuple[Rotation, Sources]:
    if job.played:
        return tuple(_with_luck(each, Game.from_record(each.record)) for each in job.played), {}
    rotation = tuple(_play_game(job, a_seat) for a_seat in range(job.match.sides))
    return rotation, new_sources([job.match.a, job.match.b], job.conditions)


def _play_game(job: Job, a_seat: int) -> GameResult:
    match, number, conditions, _ = job
    game, a, b, traceback = match.deal(number), Side(), Side(), None
    is_a = [seat % match.sides == a_seat for seat in range(match.rules.seats)]
    names = [match.a if mine else match.b for mine in is_a]
    entrants = {name: entrant(name, conditions) for name in (match.a, match.b)}
    for each in entrants.values():
        each.warm_up(match.rules)
    # Each seat's player is made afresh, with 32 bits of seed: all that NumPy's and Numba's accept.
    players = [
        entrants[name].sit(game, seat, match.seed_for("player", number, a_seat, seat) % 2**32)
        for seat, name in enumerate(names)
    ]
    while (seat := game.to_move) is not None:
        side = a if is_a[seat] else b
        try:
            _take_turn(game, players[seat], side)
        except FaultError as error:
            if error.fault == "died":
                raise death(names[seat], error, game) from error
            side.forfeit, traceback = str(error), error.traceback
            game.resign(seat)
    assert game.outcome is not None
    score, record = game.outcome.score(a_seat), game.to_record(names)
    result = GameResult(a_seat, score, record, a, b, traceback=traceback)
    return _with_luck(result, game) if conditions.luck else result


def _take_turn(game: Game, player: Seated, side: Side) -> None:
    forced = len(game.legal_moves()) == 1
    move, microseconds, chance = player()
    try:
        game.play(move)
    except DurakError as error:
        raise FaultError("illegal", f"played illegally. {error}") from error
    (side.forced if forced else side.decisions).append(microseconds)
    if chance is not None and not forced:
        side.chances.append(chance)


def _with_luck(result: GameResult, game: Game) -> GameResult:
    return replace(result, luck=round(luck(game, result.a_seat), 4))
