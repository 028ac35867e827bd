"""A match's games on disk as JSON lines: its settings, then one rotation a line."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..rules import Rules
from .match import GameResult, Match, Rotation, Side

FORMAT = "durak arena journal"
VERSION = 1


class JournalError(ValueError):
    """The file is not a journal, or is another match's."""


def read_journal(path: Path) -> tuple[Match, list[Rotation]]:
    """The match and its rotations. A last line that a crash cut short is left out."""
    header, *lines = _whole_lines(path).splitlines() or [b""]
    match = _read_header(path, header)
    rotations = []
    for number, line in enumerate(lines, start=2):
        try:
            first, second = map(_read_game, json.loads(line))
        except (ValueError, TypeError, KeyError) as error:
            raise JournalError(f"{path}, line {number}: these are not a deal's games.") from error
        rotations.append((first, second))
    return match, rotations


def resume_journal(path: Path, match: Match) -> list[Rotation]:
    """Make the file ready for `append_rotation`, and return the rotations that it already holds."""
    if not path.exists() or not path.stat().st_size:
        path.write_bytes(_line({"format": FORMAT, "version": VERSION, **asdict(match)}))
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


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _whole_lines(path: Path) -> bytes:
    data = path.read_bytes()
    return data[: data.rfind(b"\n") + 1]


def _read_header(path: Path, line: bytes) -> Match:
    try:
        header = json.loads(line)
        if (header["format"], header["version"]) == (FORMAT, VERSION):
            return Match(header["a"], header["b"], Rules(**header["rules"]), header["seed"])
    except (ValueError, TypeError, KeyError):
        pass
    raise JournalError(f"{path} is not an arena journal of version {VERSION}.")


def _read_game(game: dict[str, Any]) -> GameResult:
    return GameResult(
        game["a_seat"], game["score"], game["record"], Side(**game["a"]), Side(**game["b"])
    )
