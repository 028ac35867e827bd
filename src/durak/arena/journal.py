"""A match's games on disk as JSON lines: its settings, then the games of one deal a line."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..rules import Rules
from .match import GameResult, Match, Rotation, Side

FORMAT = "durak arena journal"
VERSIONS = (1, 2)
# Version 1 has only these rules, and so two games a line. It is still written where it will do.
RULES_OF_VERSION_1 = ("transfer", "first_bout_five")


class JournalError(ValueError):
    """The file is not a journal, or is another match's."""


def read_journal(path: Path) -> tuple[Match, list[Rotation]]:
    """The match and its rotations. A last line that a crash cut short is left out."""
    header, *lines = _whole_lines(path).splitlines() or [b""]
    match = _read_header(path, header)
    rotations = []
    for number, line in enumerate(lines, start=2):
        try:
            rotations.append(_read_rotation(match, line))
        except (ValueError, TypeError, KeyError) as error:
            raise JournalError(f"{path}, line {number}: these are not a deal's games.") from error
    return match, rotations


def resume_journal(path: Path, match: Match) -> list[Rotation]:
    """Make the file ready for `append_rotation`, and return the rotations that it already holds."""
    if not path.exists() or not path.stat().st_size:
        path.write_bytes(_line(_header(match)))
        return []
    recorded, rotations = read_journal(path)
    for setting, value in vars(recorded).items():
        if value != (wanted := getattr(match, setting)):
            raise JournalError(f"{path} is another match's: {setting} is {value}, not {wanted}.")
    with path.open("r+b") as file:
        file.truncate(len(_whole_lines(path)))
    return rotations


def append_rotation(path: Path, rotation: Rotation) -> None:
    with path.open("ab") as file:
        file.write(_line([asdict(game) for game in rotation]))


def _header(match: Match) -> dict[str, object]:
    early = {name: getattr(match.rules, name) for name in RULES_OF_VERSION_1}
    if match.rules == Rules(**early):
        return {"format": FORMAT, "version": 1, **asdict(match), "rules": early}
    return {"format": FORMAT, "version": 2, **asdict(match)}


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _whole_lines(path: Path) -> bytes:
    data = path.read_bytes()
    return data[: data.rfind(b"\n") + 1]


def _read_header(path: Path, line: bytes) -> Match:
    try:
        header = json.loads(line)
        if header["format"] == FORMAT and header["version"] in VERSIONS:
            return Match(header["a"], header["b"], Rules(**header["rules"]), header["seed"])
    except (ValueError, TypeError, KeyError):
        pass
    raise JournalError(f"{path} is not an arena journal of version 1 or 2.")


def _read_rotation(match: Match, line: bytes) -> Rotation:
    games = tuple(map(_read_game, json.loads(line)))
    if len(games) != match.sides:
        raise ValueError(f"{len(games)} games, not {match.sides}")
    return games


def _read_game(game: dict[str, Any]) -> GameResult:
    a, b = Side(**game["a"]), Side(**game["b"])
    return GameResult(game["a_seat"], game["score"], game["record"], a, b, game.get("luck"))
