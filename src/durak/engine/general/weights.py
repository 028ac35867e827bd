"""The general networks' weights, on disk and in the kernel's layout."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .. import weight_files
from ..kernel.general.evaluation import GENERAL, General
from ..kernel.general.plain_features import PLAIN_POLICY_ROWS
from ..kernel.networks.layers import POLICY_SCALE, STEP
from ..weights import FORMAT_VERSION, blank_networks, fill, from_layers, is_for_tables

FILE_NAME = "tables.npz"
SHIPPED_PATH = Path(__file__).parents[1] / "networks" / FILE_NAME
# In the first version, a weight counted in steps of this much score.
FIRST_VERSION_STEP = 1 / 16384


def load(path: Path) -> General:
    version, arrays = weight_files.read(path, FORMAT_VERSION)
    if not is_for_tables(path):
        raise ValueError(f"The weights in {path} are not for larger tables.")
    return _from_first_version(arrays["policy"]) if version == 1 else from_layers(arrays, GENERAL)


def _from_first_version(rows: Any) -> General:
    """It had no critic, and a policy that summed one short row for each plain fact.

    Of its positive sums, the first half counted for a move and the rest against it. Each policy
    passes the position's sums through its layers unchanged, and so rates moves as the original did.
    """
    networks, width = blank_networks(GENERAL), rows.shape[1]
    networks["critics"] = shipped()["critics"]
    context, moves = np.split(rows, [PLAIN_POLICY_ROWS - 1])
    for policy in networks["policies"]:
        policy["features"][1 : len(context) + 1, : 2 * width] = np.hstack([context, -context])
        policy["moves"][1 : len(moves) + 1, :width] = moves
        fill(policy, "second", np.eye(2 * width, policy["second"].shape[1]))
        policy["third"][: 2 * width, :width] = np.vstack([np.eye(width), -np.eye(width)])
        signs = np.repeat([1, -1], width // 2)
        policy["output"][:width] = signs * POLICY_SCALE * FIRST_VERSION_STEP / STEP
    return networks


def shipped() -> General:
    return kept(SHIPPED_PATH)


# `load`, for a file that will not change.
kept = cache(load)
