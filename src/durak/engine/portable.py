"""The files that the engine needs under Pyodide, besides its Python."""

import subprocess
import sys
from pathlib import Path

from . import analysis, belief_network, weight_files, weights  # noqa: F401
from .general import search  # noqa: F401
from .general import weights as general_weights
from .kernel.compile import side_module
from .kernel.compile.decorators import ENTRIES

PACKAGE = Path(__file__).parents[1]


def write(folder: Path) -> list[Path]:
    """Write the kernel and the weights under `folder`, as they lie in the package."""
    files = {
        weights.shipped_path(transfer): (
            weights.FORMAT_VERSION,
            weights.layers(weights.shipped(transfer)),
        )
        for transfer in (False, True)
    }
    for path in belief_network.SHIPPED, general_weights.SHIPPED_PATH:
        files[path] = weight_files.read(path, sys.maxsize)
    kernel, *copies = (folder / path.relative_to(PACKAGE) for path in (side_module.PATH, *files))
    for path in (kernel, *copies):
        path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run([sys.executable, "-m", __name__, kernel], check=True)
    for copy, contents in zip(copies, files.values(), strict=True):
        weight_files.write_packed(copy, *contents)
    return [kernel, *copies]


if __name__ == "__main__":
    from .kernel.compile import webassembly

    # The imports above have listed every entry that play needs.
    webassembly.build(ENTRIES, Path(sys.argv[1]))
