"""`durak` and `durak serve`."""

import contextlib
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from typing import Annotated

import typer

from durak.web import network
from durak.web.settings import OPEN_PORT, Settings, SetupError

Port = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=65535,
        help=f"The port; 0 for any free one. Without it, {network.USUAL_PORT} or the next free.",
    ),
]


def play(
    context: typer.Context,
    port: Port = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network play too, by a QR code.")
    ] = False,
) -> None:
    """Durak against the computer. With no command, serves the game and opens it in the browser."""
    if context.invoked_subcommand is not None:
        if lan or port is not None:
            context.fail("--lan and --port cannot come before a command.")
        return
    with _listening(network.EVERY_ADDRESS if lan else network.LOOPBACK, port) as listener:
        if lan:
            _invite_phones(listener)
        # A text-mode browser keeps open() from returning until it is closed.
        opener = threading.Thread(target=webbrowser.open, args=[network.url(listener)], daemon=True)
        opener.start()
        _run(listener, workers=1)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = network.LOOPBACK,
    port: Port = None,
    workers: Annotated[int, typer.Option(min=1, help="Web processes.")] = 1,
) -> None:
    """Serve the game without opening a browser."""
    with _listening(host, port) as listener:
        _run(listener, workers)


@contextlib.contextmanager
def _listening(host: str, port: int | None) -> Iterator[socket.socket]:
    try:
        # Read here as well as in each worker, so that a bad setting is one sentence.
        Settings.from_environment()
        listener = network.listen(host, port)
    except SetupError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    with listener, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Durak is at {network.url(listener)} (Ctrl-C stops it)")
        yield listener


def _invite_phones(listener: socket.socket) -> None:
    import segno

    address = network.lan_address()
    if address is None:
        typer.echo("This computer seems to be on no network, so a phone cannot reach it.")
        return
    url = network.url(listener, address)
    typer.echo(f"On a phone on the same network, open {url}")
    # Half-height blocks make a smaller code, but only Unicode has them.
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    sys.stdout.flush()


def _run(listener: socket.socket, workers: int) -> None:
    from durak.web import processes

    host, port = listener.getsockname()[:2]
    os.environ[OPEN_PORT] = str(port if host == network.EVERY_ADDRESS else 0)
    processes.run(listener, workers)
