"""What every kind of training shares: its report after a round, and a checkpoint to resume from."""

import time
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

VERSION = 2
SECONDS_BETWEEN = 60
UNREADABLE = (EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile)


class Progress(NamedTuple):
    rounds: int
    games: int
    losses: dict[str, float]


class CheckpointError(ValueError):
    """A checkpoint, or weights, that cannot be carried on from."""


class Checkpoint:
    """A learner's arrays, with the rounds and games that made them."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path, self._saved = path, time.monotonic()

    def is_due(self) -> bool:
        return time.monotonic() - self._saved > SECONDS_BETWEEN

    def save(self, arrays: Sequence[Any], rounds: int, games: int) -> None:
        partial = self.path.with_suffix(".partial")
        with partial.open("wb") as file:
            np.savez(file, *arrays, version=VERSION, rounds=rounds, games=games)
        partial.replace(self.path)
        self._saved = time.monotonic()

    def load(self, count: int) -> tuple[list[Any], int, int]:
        """So many arrays, the rounds and the games."""
        try:
            with np.load(self.path) as saved:
                if saved["version"] == VERSION:
                    arrays = [saved[f"arr_{i}"] for i in range(count)]
                    return arrays, int(saved["rounds"]), int(saved["games"])
        except UNREADABLE as error:
            raise CheckpointError(f"{self.path} is damaged, or is not a checkpoint.") from error
        raise CheckpointError(
            f"{self.path} is a checkpoint of another version of Durak. "
            "Pass the weights beside it as --start to a new folder."
        )
