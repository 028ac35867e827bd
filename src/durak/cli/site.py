"""`durak site`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from durak.cli.terminal import Stopped, fail, stop_on_signals, warn
from durak.device.site.errors import SiteError
from durak.records import printable

EXTRA = "filelock", "pip", "ziglang"


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
) -> None:
    """Write the whole game to a folder, for any static host. It needs Node."""
    if not all(map(find_spec, EXTRA)):
        fail(
            "Building a site needs Durak's `site` extra. "
            'In a checkout of Durak, run: pip install ".[site]"'
        )
    from durak.device.site.build import build

    try:
        with stop_on_signals():
            built = build(folder, lambda step: warn(f"{step}..."))
    except SiteError as error:
        fail(str(error), error.details)
    except Stopped as stopped:
        warn("Stopped. The steps that were finished will not be done again.")
        raise typer.Exit(stopped.exit_code) from None
    size = f"{built.files} files and {built.bytes / 1e6:.1f} MB"
    typer.echo(printable(f"The site is in {folder}: {size}. Put that folder on any static host."))
