"""A file of weights: NumPy arrays by name, and the version of their layout."""

from pathlib import Path
from typing import Any

import numpy as np


def write(path: Path, version: int, arrays: dict[str, Any]) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, version=version, **arrays)


def read(path: Path, newest: int) -> tuple[int, dict[str, Any]]:
    """The file's version, from 1 to the `newest`, and its arrays."""
    with np.load(path) as file:
        version = int(file["version"])
        if not 1 <= version <= newest:
            raise ValueError(f"{path} holds weights of version {version}.")
        return version, {name: file[name] for name in file if name != "version"}
