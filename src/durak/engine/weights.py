"""The networks' weights, on disk and in the kernel's layout."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from . import weight_files
from .kernel.networks.evaluation import NETWORKS, Networks
from .kernel.networks.layers import STEPS

FORMAT_VERSION = 2
STAGES = ("early", "late", "endgame")
CACHE_LINE = 64
MOST_STEPS = np.iinfo(np.int16).max


def aligned_zeros(shape: tuple[int, ...], dtype: Any) -> Any:
    """Starting on a cache line, so that no row of weights straddles two.

    JAX also takes such an array without copying it.
    """
    size = math.prod(shape) * np.dtype(dtype).itemsize
    space = np.zeros(size + CACHE_LINE, np.uint8)
    start = -space.ctypes.data % CACHE_LINE
    return space[start : start + size].view(dtype).reshape(shape)


def blank_networks(kind: Any = NETWORKS) -> Any:
    return aligned_zeros((1,), kind)[0]


def by_name(networks: Any) -> dict[str, Any]:
    """Each network, such as "late policy", as a view that can be written to."""
    return {
        f"{stage} {kind}": network
        for kind, field in (("critic", "critics"), ("policy", "policies"))
        for stage, network in zip(STAGES, networks[field], strict=False)
    }


def layers(networks: Any) -> dict[str, Any]:
    """Each layer's weights by name, as views that can be written to."""
    return {
        f"{name}.{layer}": network[layer]
        for name, network in by_name(networks).items()
        for layer in network.dtype.names
    }


def fill(network: Any, layer: str, values: Any) -> None:
    """Set a layer's first rows. In a 16-bit layer, floats become the nearest number of steps."""
    if layer in STEPS and values.dtype.kind == "f":
        values = np.rint(values / STEPS[layer]).clip(-MOST_STEPS, MOST_STEPS)
    network[layer][: len(values)] = values


def from_layers(arrays: Any, kind: Any = NETWORKS) -> Any:
    networks = blank_networks(kind)
    for name, network in by_name(networks).items():
        for layer in network.dtype.names:
            fill(network, layer, arrays[f"{name}.{layer}"])
    return networks


def _from_first_version(arrays: Any) -> Networks:
    """It had one policy and one critic, with plain features and a second set of rows for endgames.

    Every stage gets a copy, whose later rows are zero, and so scores as the original did.
    """
    networks = blank_networks()
    for name, network in by_name(networks).items():
        stage, kind = name.split()
        for layer in network.dtype.names:
            old = arrays[f"{kind}.{layer}"]
            if (kind, layer) == ("critic", "features"):
                usual, endgame = np.split(old, 2)
                old = np.vstack([usual[:1], endgame[1:]]) if stage == "endgame" else usual
            fill(network, layer, old)
    return networks


def save(networks: Any, path: Path) -> None:
    weight_files.write(path, FORMAT_VERSION, layers(networks))


def load(path: Path) -> Networks:
    version, arrays = weight_files.read(path, FORMAT_VERSION)
    return _from_first_version(arrays) if version == 1 else from_layers(arrays)


@cache
def is_for_tables(path: Path) -> bool:
    """Whether the file holds the general networks, which have no stage for the endgame."""
    names = weight_files.read(path, FORMAT_VERSION)[1].keys()
    return "policy" in names or (
        "late critic.output" in names and "endgame critic.output" not in names
    )


def file_name(transfer: bool) -> str:
    return "transfer.npz" if transfer else "standard.npz"


def shipped_path(transfer: bool) -> Path:
    return Path(__file__).parent / "networks" / file_name(transfer)


def shipped(transfer: bool) -> Networks:
    return kept(shipped_path(transfer))


# `load`, for a file that will not change.
kept = cache(load)
