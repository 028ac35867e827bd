"""A run's games on disk as JSON lines: its settings, then one deal of one match a line."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from ..records import write_rules
from ..rules import Rules, format_cards
from .match import Contest, GameResult, Match, Rotation, Side
from .sources import LIBRARY, MODULES, Sources, fingerprint

FORMAT = "durak arena journal"
VERSION = 4
# Before version 3, a line's number is found from its cards. Lines may have been deleted.
SPARE_DEALS = 1000
# Windows keeps even readers out of what is locked, so there a byte far past the end is.
LOCKED_BYTE = 2**31 - 2


class JournalError(ValueError):
    """The file is not a journal, is another match's or other code's, or is in use."""


@dataclass
class Contents:
    contest: Contest
    sources: Sources = field(default_factory=dict)
    # By match and number of the deal.
    rotations: dict[tuple[Match, int], Rotation] = field(default_factory=dict)
    # The lines that were left out, because an earlier one has their deal.
    repeats: int = 0


class Journal:
    """An open journal. `earlier` is what it held when it was opened."""

    def __init__(self, path: Path, file: BinaryIO, earlier: Contents) -> None:
        self._path, self._file, self.earlier = path, file, earlier
        self._known, self._unwritten = dict(earlier.sources), Sources()

    def resume(self, sources: Sources) -> None:
        """Every source that it names must be unchanged, even one that only some games use."""
        if self._known:
            # Such as the newest file in a folder of weights. A new module changes nothing alone.
            for name in sources.keys() - self._known.keys():
                if sources[name] and not (name.endswith(MODULES) or name.startswith(LIBRARY)):
                    raise self._changed(name)
        others = (name for name, was in self._known.items() if was and name not in sources)
        self._note(sources | {name: fingerprint(name, Path.cwd()) for name in others})

    def append(self, match: Match, number: int, rotation: Rotation, sources: Sources) -> None:
        self._note(sources)
        if not self._file.tell():
            # Only now, so that a mistaken command does not claim the file.
            self._write({"format": FORMAT, "version": VERSION, **asdict(self.earlier.contest)})
        games = [asdict(game) for game in rotation]
        self._write({"deal": number, "a": match.a, "b": match.b, "games": games})

    def _note(self, sources: Sources) -> None:
        for name, now in sources.items():
            was = self._known.get(name)
            if was and now and was != now:
                raise self._changed(name)
            if name not in self._known or (was and not now):
                self._known[name] = self._unwritten[name] = now

    def _changed(self, name: str) -> JournalError:
        return JournalError(
            f"{self._path} has games by other players: {name} has changed since they began. "
            "Undo that, or name another journal."
        )

    def _write(self, fields: dict[str, Any]) -> None:
        if self._unwritten:
            fields["sources"], self._unwritten = self._unwritten, {}
        self._file.write(json.dumps(fields, separators=(",", ":")).encode() + b"\n")
        self._file.flush()


@contextmanager
def open_journal(path: Path, contest: Contest, sources: Sources) -> Iterator[Journal]:
    """Locked against other runs until it is closed, or this process dies.

    `sources` are those that the entrants use before their first game.
    """
    with path.open("a+b") as file:
        _lock(path, file)
        file.seek(0)
        data = file.read()
        earlier = _read(path, data) if data else Contents(contest)
        for setting, value in vars(earlier.contest).items():
            if value != (wanted := getattr(contest, setting)):
                was, now = (_words(each) for each in (value, wanted))
                raise JournalError(f"{path} is another match's: {setting}: {was}, not {now}.")
        journal = Journal(path, file, earlier)
        journal.resume(sources)
        file.seek(file.truncate(len(_whole_lines(data))))
        yield journal


def read_journal(path: Path) -> tuple[Match, list[Rotation]]:
    """The match of a journal of two entrants, and its rotations in the deals' order."""
    contents = _read(path, path.read_bytes())
    match, *others = contents.contest.matches
    if others:
        raise JournalError(f"{path} is a round robin's.")
    return match, [
        contents.rotations[key] for key in sorted(contents.rotations, key=lambda k: k[1])
    ]


def _lock(path: Path, file: BinaryIO) -> None:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(LOCKED_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError) as error:
        message = f"{path} is in use by another run. Wait for it, or name another journal."
        raise JournalError(message) from error


def _words(setting: object) -> str:
    if isinstance(setting, Rules):
        return write_rules(setting)
    return " ".join(setting) if isinstance(setting, tuple) else str(setting)


def _whole_lines(data: bytes) -> bytes:
    """Without a last line that a crash cut short."""
    return data[: data.rfind(b"\n") + 1]


def _read(path: Path, data: bytes) -> Contents:
    header, *lines = _whole_lines(data).splitlines() or [b""]
    version, contents = _read_header(path, header)
    matches = {(match.a, match.b): match for match in contents.contest.matches}
    [first, *_] = matches.values()
    numbers = {} if version >= 3 else _numbers(first, len(lines) + SPARE_DEALS)
    for place, line in enumerate(lines, start=2):
        # Two runs that began together, before journals were locked, each wrote the header.
        if not line.strip() or line == header:
            continue
        try:
            fields = json.loads(line)
            # A journal of any version is extended with lines of the newest.
            if isinstance(fields, dict):
                match, number = matches[fields["a"], fields["b"]], int(fields["deal"])
                rotation = _read_rotation(match, fields["games"])
                contents.sources.update(fields.get("sources", {}))
            else:
                match, rotation = first, _read_rotation(first, fields)
                number = numbers[rotation[0].record.partition("\nDeal: ")[2].partition("\n")[0]]
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            message = f"{path}, line {place}: these are not a deal's games. Delete it to go on."
            raise JournalError(message) from error
        contents.repeats += (match, number) in contents.rotations
        contents.rotations.setdefault((match, number), rotation)
    return contents


def _numbers(match: Match, deals: int) -> dict[str, int]:
    return {format_cards(match.deal(number).start.deal or ()): number for number in range(deals)}


def _read_header(path: Path, line: bytes) -> tuple[int, Contents]:
    try:
        header = json.loads(line)
        if header["format"] == FORMAT and (version := header["version"]) in range(1, VERSION + 1):
            entrants = header["entrants"] if version >= 3 else (header["a"], header["b"])
            contest = Contest(tuple(entrants), Rules(**header["rules"]), header["seed"])
            return version, Contents(contest, dict(header.get("sources", {})))
    except (ValueError, TypeError, KeyError):
        pass
    raise JournalError(f"{path} is not an arena journal of version 1 to {VERSION}.")


def _read_rotation(match: Match, games: list[dict[str, Any]]) -> Rotation:
    if len(games) != match.sides:
        raise ValueError(f"{len(games)} games, not {match.sides}")
    return tuple(map(_read_game, games))


def _read_game(game: dict[str, Any]) -> GameResult:
    sides = Side(**game["a"]), Side(**game["b"])
    extras = game.get("luck"), game.get("traceback")
    return GameResult(game["a_seat"], float(game["score"]), game["record"], *sides, *extras)
