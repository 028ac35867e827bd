"""What `durak arena` prints."""

import json
from dataclasses import asdict, fields
from typing import Any

import typer

from ..arena.calibration import Tenth
from ..arena.match import Contest, Match, Rotation
from ..arena.report import Corrected, CpuTime, Forfeit, Report, Sprt, report
from ..arena.run import Played
from ..arena.stats import SequentialTest
from ..records import printable, write_rules
from .terminal import print_columns, warn

FORFEITS_SHOWN = 3


class Scoreboard:
    """A contest's games so far."""

    def __init__(self, contest: Contest, test: SequentialTest | None) -> None:
        self.games = 0
        self._contest, self._test = contest, test
        self._rotations: dict[Match, list[Rotation]] = {match: [] for match in contest.matches}
        self._tracebacks: set[str] = set()

    def add(self, played: Played) -> None:
        """The first few different tracebacks are shown at once: nobody wants to wait for them."""
        match, number, rotation = played
        self._rotations[match].append(rotation)
        self.games += len(rotation)
        for count, game in enumerate(rotation, start=number * match.sides + 1):
            is_new = game.traceback not in self._tracebacks
            if game.traceback and is_new and len(self._tracebacks) < FORFEITS_SHOWN:
                self._tracebacks.add(game.traceback)
                name = match.a if game.a.forfeit else match.b
                warn(f"{name}, in game {count}:", game.traceback)

    def print(self, as_json: bool) -> None:
        played = {match: rotations for match, rotations in self._rotations.items() if rotations}
        reports = [report(match, rotations, self._test) for match, rotations in played.items()]
        if self._contest.is_round_robin:
            self._print_round_robin(reports, as_json)
        elif as_json:
            [match] = self._rotations
            typer.echo(json.dumps(asdict(reports[0]) if reports else _unplayed(match), indent=2))
        elif reports:
            _print_match(reports[0])

    def _print_round_robin(self, reports: list[Report], as_json: bool) -> None:
        from ..arena.ratings import ratings

        rated = ratings(self._contest, self._rotations)
        if as_json:
            parts = {"ratings": list(map(asdict, rated)), "matches": list(map(asdict, reports))}
            typer.echo(json.dumps(asdict(self._contest) | {"games": self.games} | parts, indent=2))
        elif reports:
            _print_forfeits([forfeit for each in reports for forfeit in each.forfeits])
            typer.echo(
                f"Round robin: {self.games} games, rules: {write_rules(self._contest.rules)}"
            )
            _print_pairings(reports)
            rows = [
                [r.player, f"{round(r.elo):+} ± {r.margin:.0f}", f"{r.score:.1%}", str(r.games)]
                for r in rated
            ]
            if rows:
                print_columns(["Player", "Elo (95%)", "Score", "Games"], rows)


def _unplayed(match: Match) -> dict[str, Any]:
    counts: dict[str, Any] = {"games": 0, "wins": 0, "draws": 0, "losses": 0, "forfeits": []}
    return dict.fromkeys(field.name for field in fields(Report)) | asdict(match) | counts


def _print_pairings(reports: list[Report]) -> None:
    corrected = ["Corrected for luck"] if reports[0].corrected else []
    rows = [
        [each.a, each.b, *(_percent(s.score, s.margin) for s in (each, each.corrected) if s)]
        for each in reports
    ]
    print_columns(["A", "B", "A's score (95%)", *corrected], rows)


def _print_forfeits(forfeits: list[Forfeit]) -> None:
    for each in forfeits[:FORFEITS_SHOWN]:
        typer.echo(printable(f"{each.player} forfeits game {each.game}: it {each.message}"))
        typer.echo(each.record)
    if (unshown := len(forfeits) - FORFEITS_SHOWN) > 0:
        typer.echo(f"Forfeits not shown: {unshown}. --json lists them all.\n")


def _print_match(figures: Report) -> None:
    _print_forfeits(figures.forfeits)
    players, rules = printable(f"{figures.a} against {figures.b}"), write_rules(figures.rules)
    typer.echo(f"{players}: {figures.games} games, rules: {rules}")
    typer.echo(f"Wins {figures.wins}, draws {figures.draws}, losses {figures.losses}")
    typer.echo(f"Score {_percent(figures.score, figures.margin)} (95%, over deals)")
    share = _percent(figures.of_fair_share, figures.of_fair_share_margin)
    typer.echo(
        f"The fool in {figures.fool_share:.1%} of games: "
        f"{share} of its fair share, {figures.fair_share:.1%}"
    )
    typer.echo(f"Elo {_elo(figures)}")
    if corrected := figures.corrected:
        score = _percent(corrected.score, corrected.margin)
        typer.echo(f"Corrected for luck: score {score}, Elo {_elo(corrected)}")
    if figures.sprt:
        typer.echo(_verdict(figures.sprt))
    names = {"a": figures.a, "b": figures.b}
    for side, shows in (figures.shows or {}).items():
        said = f"{names[side]} showed a trump {shows.did} times, of {shows.could} that it could"
        typer.echo(printable(said))
    headings = ["CPU ms", "Mean a move", "Mean decision", "Median decision", "Worst decision"]
    print_columns(headings, [[names[side], *_times(cpu)] for side, cpu in figures.cpu.items()])
    for side, tenths in figures.calibration.items():
        if tenths:
            typer.echo(printable(f"The chances that {names[side]} gave, and what it then scored:"))
            print_columns(["Chance", "Decisions", "Expected", "Scored"], list(map(_tenth, tenths)))


def _verdict(test: Sprt) -> str:
    verdicts = {"low": f"{test.low:+g} Elo", "high": f"{test.high:+g} Elo", None: "neither yet"}
    return (
        f"Sequential test of {test.low:+g} against {test.high:+g} Elo: accepts "
        f"{verdicts[test.accepted]} (LLR {test.llr:.2f}, bounds ±{test.bound:.2f})"
    )


def _times(cpu: CpuTime) -> list[str]:
    return [f"{ms:.3f}" for ms in (cpu.mean_ms, cpu.mean_decision_ms, cpu.median_ms, cpu.worst_ms)]


def _tenth(tenth: Tenth) -> list[str]:
    span, scored = f"{tenth.low:.0%} to {tenth.high:.0%}", _percent(tenth.scored, tenth.margin)
    return [span, str(tenth.decisions), f"{tenth.expected:.1%}", scored]


def _percent(share: float, margin: float) -> str:
    return f"{share:.1%} ± {100 * margin:.1f}"


def _elo(figures: Report | Corrected) -> str:
    def signed(elo: float | None, unbounded: str) -> str:
        return unbounded if elo is None else f"{round(elo):+}"

    middle = signed(figures.elo, "+inf" if figures.score > 0 else "-inf")
    return f"{middle} ({signed(figures.elo_low, '-inf')} to {signed(figures.elo_high, '+inf')})"
