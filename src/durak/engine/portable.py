"""The files that the engine needs under Pyodide, besides its Python."""

import shutil
import subprocess
import sys
from pathlib import Path

from . import analysis  # noqa: F401
from .general import analysis as general_analysis  # noqa: F401
from .kernel.compile import side_module
from .kernel.compile.decorators import ENTRIES

PACKAGE = Path(__file__).parents[1]
NETWORKS = Path(__file__).parent / "networks"


def write(folder: Path) -> list[Path]:
    """Write the kernel and the weights under `folder`, as they lie in the package."""
    kernel, networks = (folder / path.relative_to(PACKAGE) for path in (side_module.PATH, NETWORKS))
    shutil.copytree(NETWORKS, networks)
    kernel.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run([sys.executable, "-m", __name__, kernel], check=True)
    return [kernel, *sorted(networks.iterdir())]


if __name__ == "__main__":
    from .kernel.compile import webassembly

    # The imports above have listed every entry that play needs.
    webassembly.build(ENTRIES, Path(sys.argv[1]))
