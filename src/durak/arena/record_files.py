"""A run's games as records in a folder, one a file."""

import hashlib
import re
from pathlib import Path

from .run import Played

LONGEST_NAME = 60


def write_records(folder: Path, played: Played) -> None:
    """A file's name has the game's number, as the report counts them, and A's seat."""
    match, number, rotation = played
    for game in rotation:
        count = number * match.sides + game.a_seat + 1
        name = f"{_in_a_file_name(match.a)}-vs-{_in_a_file_name(match.b)}-{count:04}"
        (folder / f"{name}-seat{game.a_seat}.txt").write_text(game.record, encoding="utf-8")


def _in_a_file_name(entrant: str) -> str:
    name = entrant.replace(":", ".")
    safe = re.sub(r"[^\w.,=@-]", "_", name)[:LONGEST_NAME]
    # Entrants that differ only in what was dropped must not overwrite each other's games.
    return name if safe == name else f"{safe}_{hashlib.sha256(name.encode()).hexdigest()[:6]}"
