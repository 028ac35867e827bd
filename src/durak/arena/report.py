"""A match's figures, all from A's side."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..game import Game
from ..rules import Rules, Show
from .calibration import Tenth, calibration
from .match import GameResult, Match, Rotation, Side
from .stats import LLR_BOUND, Estimate, SequentialTest, elo, score_margin


@dataclass(frozen=True)
class CpuTime:
    """Milliseconds a move: over all moves, and over the decisions that had a choice."""

    moves: int
    mean_ms: float
    decisions: int
    mean_decision_ms: float
    median_ms: float
    worst_ms: float

    @classmethod
    def of(cls, sides: Sequence[Side]) -> "CpuTime":
        decisions = [spent / 1000 for side in sides for spent in side.decisions]
        moves = decisions + [spent / 1000 for side in sides for spent in side.forced]
        return cls(
            moves=len(moves),
            mean_ms=statistics.fmean(moves or [0]),
            decisions=len(decisions),
            mean_decision_ms=statistics.fmean(decisions or [0]),
            median_ms=statistics.median(decisions or [0]),
            worst_ms=max(decisions, default=0),
        )


@dataclass(frozen=True)
class Shows:
    """The turns at which a side could show a trump, and those at which it did."""

    could: int
    did: int


@dataclass(frozen=True)
class Corrected:
    """The score less the mean `luck` of A's cards. An Elo with no bound is None."""

    score: float
    margin: float
    luck: float
    elo: float | None
    elo_low: float | None
    elo_high: float | None


@dataclass(frozen=True)
class Forfeit:
    game: int
    player: str
    message: str
    record: str
    traceback: str | None


@dataclass(frozen=True)
class Sprt:
    low: float
    high: float
    llr: float
    bound: float
    accepted: Literal["low", "high"] | None


@dataclass(frozen=True)
class Report:
    """The fields are those of `durak arena --json`. An Elo with no bound is None."""

    a: str
    b: str
    rules: Rules
    seed: int
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    margin: float
    fool_share: float
    fair_share: float
    of_fair_share: float
    of_fair_share_margin: float
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    corrected: Corrected | None
    cpu: dict[str, CpuTime]
    calibration: dict[str, list[Tenth]]
    forfeits: list[Forfeit]
    sprt: Sprt | None
    shows: dict[str, Shows] | None


def rotation_score(rotation: Rotation) -> float:
    return statistics.fmean(game.score for game in rotation)


def corrected_score(rotation: Rotation) -> float:
    """The plain score, where luck was not measured."""
    return statistics.fmean(game.score - (game.luck or 0) for game in rotation)


def report(
    match: Match, rotations: Sequence[Rotation], test: SequentialTest | None = None
) -> Report:
    games = [game for rotation in rotations for game in rotation]
    results = Counter(game.score for game in games)
    # The games of a deal are not independent, so the rotation is the unit of the margin.
    estimate = Estimate.of(map(rotation_score, rotations))
    margin = score_margin(estimate)
    fools = Estimate.of(statistics.fmean(g.score == 0 for g in each) for each in rotations)
    opponents = match.sides - 1
    return Report(
        **vars(match),
        games=len(games),
        wins=results[1],
        draws=results[0.5],
        losses=results[0],
        score=estimate.mean,
        margin=margin,
        fool_share=fools.mean,
        fair_share=1 / match.sides,
        of_fair_share=fools.mean * match.sides,
        of_fair_share_margin=score_margin(fools) * match.sides,
        elo=elo(estimate.mean, opponents),
        elo_low=elo(estimate.mean - margin, opponents),
        elo_high=elo(estimate.mean + margin, opponents),
        corrected=None if games[0].luck is None else _corrected(rotations, estimate, opponents),
        cpu={"a": CpuTime.of([g.a for g in games]), "b": CpuTime.of([g.b for g in games])},
        calibration=calibration(rotations),
        forfeits=[
            Forfeit(number, name, side.forfeit, game.record, game.traceback)
            for number, game in enumerate(games, start=1)
            for name, side in ((match.a, game.a), (match.b, game.b))
            if side.forfeit
        ],
        sprt=_sprt(test, Estimate.of(map(corrected_score, rotations))) if test else None,
        shows=_shows(match, games) if match.rules.show_trump else None,
    )


def _shows(match: Match, results: Sequence[GameResult]) -> dict[str, Shows]:
    did: dict[str, list[bool]] = {"a": [], "b": []}
    for result in results:
        played = Game.from_record(result.record)
        game = Game(played.start)
        for seat, move in zip(played.movers, played.history, strict=True):
            if any(isinstance(each, Show) for each in game.legal_moves()):
                side = "a" if seat % match.sides == result.a_seat else "b"
                did[side].append(isinstance(move, Show))
            game.play(move)
    return {side: Shows(len(turns), sum(turns)) for side, turns in did.items()}


def _corrected(rotations: Sequence[Rotation], plain: Estimate, opponents: int) -> Corrected:
    estimate = Estimate.of(map(corrected_score, rotations))
    score, margin = estimate.mean, score_margin(estimate)
    ratings = (elo(each, opponents) for each in (score, score - margin, score + margin))
    return Corrected(score, margin, plain.mean - score, *ratings)


def _sprt(test: SequentialTest, scores: Estimate) -> Sprt:
    return Sprt(test.low, test.high, test.llr(scores), LLR_BOUND, test.verdict(scores))
