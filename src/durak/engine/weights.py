"""The networks' weights, on disk and in the kernel's layout."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .kernel.network import NETWORKS, Networks

FORMAT_VERSION = 1
CACHE_LINE = 64


def aligned_zeros(shape: tuple[int, ...], dtype: Any) -> Any:
    """Starting on a cache line, so that no row of weights straddles two.

    JAX also takes such an array without copying it.
    """
    size = math.prod(shape) * np.dtype(dtype).itemsize
    space = np.zeros(size + CACHE_LINE, np.uint8)
    start = -space.ctypes.data % CACHE_LINE
    return space[start : start + size].view(dtype).reshape(shape)


def blank_networks() -> Networks:
    return aligned_zeros((1,), NETWORKS)[0]


def layers(networks: Networks) -> dict[str, Any]:
    """Each layer's weights by name, as views that can be written to."""
    return {
        f"{network}.{layer}": networks[network][layer]
        for network in networks.dtype.names
        for layer in networks[network].dtype.names
    }


def from_layers(arrays: Any) -> Networks:
    networks = blank_networks()
    for name, weights in layers(networks).items():
        weights[...] = arrays[name]
    return networks


def save(networks: Networks, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, version=FORMAT_VERSION, **layers(networks))


def load(path: Path) -> Networks:
    with np.load(path) as arrays:
        if arrays["version"] != FORMAT_VERSION:
            raise ValueError(f"{path} holds weights of version {arrays['version']}.")
        return from_layers(arrays)


def file_name(transfer: bool) -> str:
    return "transfer.npz" if transfer else "standard.npz"


def shipped_path(transfer: bool) -> Path:
    return Path(__file__).parent / "networks" / file_name(transfer)


def shipped(transfer: bool) -> Networks:
    return kept(shipped_path(transfer))


# `load`, for a file that will not change.
kept = cache(load)
