"""Round trained weights, and put them into the package: `python -m scripts.ship_weights FILE...`.

Every player who goes offline downloads them. An error in a row matters as often as the row is used,
so each is rounded to a step that grows as the square root of its rarity in self-play.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np

from durak.engine import weight_files, weights
from durak.engine.general import weights as general_weights
from durak.training import examples, table_examples

JOBS, POSITIONS = 6, 25_000
# For each layer with a row for each feature: the examples' field, and a constant row's step.
SPARSE_LAYERS = {"features": ("rows", 1.0), "moves": ("moves", 0.3)}
COARSEST_STEP, SECOND_LAYER_STEP = 40, 8


def self_play(name: str, layers: dict[str, Any], job: int) -> list[examples.Examples]:
    if name == general_weights.FILE_NAME:
        mixed = table_examples.Job(layers, layers, job % 3 == 1, POSITIONS, (job,))
        return [table_examples.play_examples(mixed)]
    transfer = name == weights.file_name(transfer=True)
    jobs = (examples.Job(layers, transfer, stage, POSITIONS, (job,)) for stage in weights.STAGES)
    return list(map(examples.play_examples, jobs))


def round_rows(network: Any, played: Any) -> None:
    steps: dict[str, Any] = {"second": SECOND_LAYER_STEP}
    for layer in SPARSE_LAYERS.keys() & set(network.dtype.names):
        field, step = SPARSE_LAYERS[layer]
        used = np.bincount(played[field].ravel(), minlength=len(network[layer])) + 1
        steps[layer] = np.rint(step * np.sqrt(len(played) / used)).clip(1, COARSEST_STEP)[:, None]
    for layer, step in steps.items():
        most = weights.MOST_STEPS // step
        network[layer][:] = np.rint(network[layer] / step).clip(-most, most) * step


def rounded(path: Path) -> dict[str, Any]:
    networks = (general_weights if path.name == general_weights.FILE_NAME else weights).load(path)
    layers = weights.layers(networks)
    parts = [part.by_network for job in range(JOBS) for part in self_play(path.name, layers, job)]
    for name, network in weights.by_name(networks).items():
        round_rows(network, np.concatenate([part[name] for part in parts if name in part]))
    return layers


def ship(path: Path) -> None:
    shipped = general_weights.SHIPPED_PATH.with_name(path.name)
    if not shipped.exists():
        sys.exit(f"The package has no {path.name}. Keep the name that `durak train` gave the file.")
    if path.name == "beliefs.npz":
        weight_files.write_packed(shipped, *weight_files.read(path, sys.maxsize))
    else:
        weight_files.write_packed(shipped, weights.FORMAT_VERSION, rounded(path))
    print(f"{shipped.name}: {shipped.stat().st_size:,} bytes")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        ship(Path(argument))
