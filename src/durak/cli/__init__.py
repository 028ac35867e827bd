"""The `durak` command. Each module imports what is slow to load only when its command runs."""

import typer

from durak.cli.analyse import analyse
from durak.cli.arena import arena
from durak.cli.bench import bench
from durak.cli.review import review
from durak.cli.serve import play, serve
from durak.cli.site import site
from durak.cli.train import train

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
for command in serve, site, arena, review, analyse, bench, train:
    app.command()(command)


def main() -> None:
    app(prog_name="durak")
