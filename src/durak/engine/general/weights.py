"""The general policy's weights, on disk and in the kernel's layout."""

from functools import cache
from pathlib import Path

import numpy as np

from .. import weight_files
from ..kernel.compile.primitives import WIDTH
from ..kernel.networks.general_features import ROWS
from ..kernel.networks.general_policy import Policy
from ..weights import aligned_zeros

FORMAT_VERSION = 1
FILE_NAME = "tables.npz"
SHIPPED_PATH = Path(__file__).parents[1] / "networks" / FILE_NAME


def aligned(policy: Policy) -> Policy:
    """A copy that starts on a cache line, so that each row of weights fills just one."""
    copy = aligned_zeros((ROWS, WIDTH), np.int16)
    copy[...] = policy
    return copy


def save(policy: Policy, path: Path) -> None:
    weight_files.write(path, FORMAT_VERSION, {"policy": policy})


def load(path: Path) -> Policy:
    _, arrays = weight_files.read(path, FORMAT_VERSION)
    return aligned(arrays["policy"])


@cache
def shipped_policy() -> Policy:
    return load(SHIPPED_PATH)
