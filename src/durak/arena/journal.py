"""A match's games on disk as JSON lines: its settings, then one pair a line."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..rules import Rules
from .match import Match, Pair, Played, Side

FORMAT = "durak arena journal"
VERSION = 1


class JournalError(ValueError):
    """The file is not a journal, or is another match's."""


def read_journal(path: Path) -> tuple[Match, list[Pair]]:
    """The match and its pairs. A last line that a crash cut short is left out."""
    header, *lines = _whole_lines(path).splitlines() or [b""]
    match = _read_header(path, header)
    pairs = []
    for number, line in enumerate(lines, start=2):
        try:
            first, second = map(_read_game, json.loads(line))
        except (ValueError, TypeError, KeyError) as error:
            raise JournalError(f"{path}, line {number}: this is not a pair of games.") from error
        pairs.append((first, second))
    return match, pairs


def resume_journal(path: Path, match: Match) -> list[Pair]:
    """Make the file ready for `append_pair`, and return the pairs that it already holds."""
    if not path.exists() or not path.stat().st_size:
        path.write_bytes(_line({"format": FORMAT, "version": VERSION, **asdict(match)}))
        return []
    recorded, pairs = read_journal(path)
    for setting, value in vars(recorded).items():
        if value != (wanted := getattr(match, setting)):
            raise JournalError(f"{path} is another match's: {setting} is {value}, not {wanted}.")
    with path.open("r+b") as file:
        file.truncate(len(_whole_lines(path)))
    return pairs


def append_pair(path: Path, pair: Pair) -> None:
    with path.open("ab") as file:
        file.write(_line([asdict(game) for game in pair]))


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


def _read_game(game: dict[str, Any]) -> Played:
    return Played(
        game["a_seat"], game["score"], game["record"], Side(**game["a"]), Side(**game["b"])
    )
