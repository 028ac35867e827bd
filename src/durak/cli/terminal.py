"""Errors, progress bars and columns, which never read their text as markup."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NoReturn

import typer

from ..arena.errors import printable_lines
from ..records import printable

STOPPING = {"SIGINT", "SIGTERM", "SIGHUP"}
# A signal sent to a process and then to its group arrives twice.
ECHO_SECONDS = 2


class Stopped(KeyboardInterrupt):
    """A signal asked the command to stop."""

    def __init__(self, number: int) -> None:
        self.exit_code = 128 + number


def warn(message: str, details: str | None = None) -> None:
    """A sentence on standard error, and any lines of details below it."""
    typer.echo(printable(message), err=True)
    if details:
        typer.echo(printable_lines(details), err=True)


def fail(message: str, details: str | None = None) -> NoReturn:
    warn(message, details)
    raise typer.Exit(1)


def positive_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter(f"It is a number of seconds above 0, not {seconds:g}.")
    return seconds


@contextmanager
def stop_on_signals() -> Iterator[None]:
    """Ctrl-C, `kill` and a closed terminal raise Stopped, unless they were being ignored."""
    last = -math.inf

    def stop(number: int, _: object) -> None:
        nonlocal last
        if time.monotonic() - last > ECHO_SECONDS:
            last = time.monotonic()
            raise Stopped(number)

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for each in signal.Signals:
                if each.name in STOPPING and signal.getsignal(each) is not signal.SIG_IGN:
                    stack.callback(signal.signal, each, signal.signal(each, stop))
        yield


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields with (done, total)."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def print_columns(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(heading, overflow="fold") for heading in headings)
    grid = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        grid.add_row(*map(printable, row))
    Console(markup=False, emoji=False, highlight=False).print(grid)
