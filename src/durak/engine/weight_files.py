"""A file of weights: NumPy arrays by name, and the version of their layout."""

import zlib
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
        return version, dict(_unpacked(name, file[name]) for name in file if name != "version")


def write_packed(path: Path, version: int, arrays: dict[str, Any]) -> None:
    """Like `write`, but smaller, for shipping. An array's type and shape follow its name.

    A row of whole numbers is divided by their common factor, which is kept in front of them.
    Weights are then small, so their upper bytes are nearly alike once the sign is at the bottom and
    those bytes lie together.
    """
    packed: dict[str, Any] = {}
    for name, array in arrays.items():
        if array.dtype == np.int16:
            factors = np.gcd.reduce(array, axis=1, keepdims=True).clip(1)
            small = np.hstack([factors, array // factors])
            array = small << 1 ^ small >> 15
        planes = array.reshape(-1, 1).view(np.uint8).T.tobytes()
        deflate = zlib.compressobj(memLevel=7, strategy=zlib.Z_RLE)
        label = "|".join(map(str, (name, array.dtype, *array.shape)))
        packed[label] = np.frombuffer(deflate.compress(planes) + deflate.flush(), np.uint8)
    with path.open("wb") as file:
        np.savez(file, version=version, **packed)


def _unpacked(label: str, array: Any) -> tuple[str, Any]:
    if "|" not in label:
        return label, array
    name, dtype, *shape = label.split("|")
    planes = np.frombuffer(zlib.decompress(array), np.uint8).reshape(np.dtype(dtype).itemsize, -1)
    array = np.stack(list(planes), axis=1).view(dtype).reshape([int(size) for size in shape])
    if dtype == "int16":
        small = array >> 1 & 0x7FFF ^ -(array & 1)
        array = small[:, :1] * small[:, 1:]
    return name, array
