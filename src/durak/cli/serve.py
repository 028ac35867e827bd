"""`durak` and `durak serve`."""

import contextlib
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from durak.arena.errors import EntrantError
from durak.cli.terminal import fail, positive_seconds
from durak.device.site.errors import SiteError
from durak.web import network
from durak.web.pages import SitePage
from durak.web.settings import OPEN_PORT, PUBLIC_URL, SITE, BotSettings, Settings, SetupError

Port = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, help="The port; 0 for any free one.", show_default=str(network.USUAL_PORT)
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The address that friends open, such as a tunnel's."),
]
Bot = Annotated[
    str | None, typer.Option(metavar="MODULE:CLASS", help="Offer your own bot as an opponent.")
]
# Less than the page waits before it asks again.
BOT_SECONDS = 15
MoveTime = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        callback=positive_seconds,
        help="How long the bot may take over a move.",
        show_default=str(BOT_SECONDS),
    ),
]


def play(
    context: typer.Context,
    port: Port = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network play too, by a QR code.")
    ] = False,
    public_url: PublicUrl = None,
    bot: Bot = None,
    move_time: MoveTime = None,
) -> None:
    """Durak against the computer. With no command, serves the game and opens it in the browser."""
    if context.invoked_subcommand is not None:
        if lan or (port, public_url, bot, move_time) != (None, None, None, None):
            options = "--bot, --move-time, --lan, --port and --public-url"
            context.fail(f"{options} cannot come before a command.")
        return
    if public_url:
        os.environ[PUBLIC_URL] = public_url
    served = _checked_bot(bot, move_time)
    host = network.EVERY_ADDRESS if lan else network.LOOPBACK
    # A Durak that is already running may lack the bot or the address, or be closed to phones.
    with _listening(host, port, or_open=not (lan or served or public_url)) as listener:
        bound, port = listener.getsockname()[:2]
        if lan:
            _invite_phones(port)
        # A text-mode browser keeps open() from returning until it is closed.
        url = network.url(bound, port)
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        _run(listener, 1, served)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = network.LOOPBACK,
    port: Port = None,
    workers: Annotated[int, typer.Option(min=1, help="Web processes.")] = 1,
    site: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Serve this folder from `durak site` as the page."),
    ] = None,
    public_url: PublicUrl = None,
    bot: Bot = None,
    move_time: MoveTime = None,
) -> None:
    """Serve the game without opening a browser."""
    if site:
        os.environ[SITE] = str(site.resolve())
    if public_url:
        os.environ[PUBLIC_URL] = public_url
    served = _checked_bot(bot, move_time)
    with _listening(host, port) as listener:
        _run(listener, workers, served)


def _checked_bot(name: str | None, move_time: float | None) -> BotSettings | None:
    if name is None:
        return fail("--move-time is for a bot: name one with --bot.") if move_time else None
    from durak.web.jobs.bot import check_bot

    try:
        check_bot(name)
    except EntrantError as error:
        fail(str(error), error.details)
    return BotSettings(name, move_time or BOT_SECONDS)


@contextlib.contextmanager
def _listening(host: str, port: int | None, *, or_open: bool = False) -> Iterator[socket.socket]:
    """With `or_open`, a Durak that has the port already is opened, and the command ends."""
    port = network.USUAL_PORT if port is None else port
    try:
        # Read here as well as in each worker, so that a bad setting is one sentence.
        settings = Settings.from_environment()
        if settings.site:
            SitePage(settings.site)
        listener = network.listen(host, port)
    except (SetupError, SiteError) as error:
        if isinstance(error, network.PortInUseError) and or_open and network.is_durak(port):
            typer.echo(f"Durak is already running at {network.url(host, port)}")
            webbrowser.open(network.url(host, port))
            raise typer.Exit from None
        fail(str(error))
    with listener, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Durak is at {network.url(*listener.getsockname()[:2])} (Ctrl-C stops it)")
        if settings.public_url:
            typer.echo(f"Links for friends lead to {settings.public_url}")
        yield listener


def _invite_phones(port: int) -> None:
    import segno

    address = network.lan_address()
    if address is None:
        typer.echo("This computer seems to be on no network, so a phone cannot reach it.")
        return
    url = network.url(address, port)
    typer.echo(f"On a phone on the same network, open {url}")
    # Half-height blocks make a smaller code, but only Unicode has them.
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    sys.stdout.flush()


def _run(listener: socket.socket, workers: int, bot: BotSettings | None) -> None:
    from durak.web import processes

    host, port = listener.getsockname()[:2]
    os.environ[OPEN_PORT] = str(port if host == network.EVERY_ADDRESS else 0)
    processes.run(listener, workers, bot)
