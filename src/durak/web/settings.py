"""The server's settings, read from the environment. docs/hosting.md lists it."""

import contextlib
import ipaddress
import os
import re
import secrets
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

import platformdirs

from durak.rooms.limits import Limits

# `durak` sets it for its web processes, when they listen to the whole network.
OPEN_PORT = "DURAK_OPEN_PORT"
SITE = "DURAK_SITE"
PUBLIC_URL = "DURAK_PUBLIC_URL"


class SetupError(Exception):
    """The server cannot start, for a reason that whoever runs it can mend."""


class BotSettings(NamedTuple):
    """From the command line alone, since naming a bot runs its code."""

    name: str
    move_time: float


@dataclass(frozen=True)
class Settings:
    keys: tuple[str, ...] = field(repr=False)
    """The first seals tokens; any of them opens one."""
    trusted_proxies: tuple[str, ...] = ()
    search_workers: int = 2
    """Even on one core, since with a single worker a move waits for another client's job."""
    costly_per_minute: int = 600
    warm_up: bool = True
    database: Path | str = field(default_factory=lambda: _data_folder() / "rooms.db", repr=False)
    """A SQLite file, or the URL of a PostgreSQL database."""
    room_limits: Limits = field(default_factory=Limits)
    site: Path | None = None
    """A folder from `durak site`, to serve in place of the page as it is written."""
    framed_by: tuple[str, ...] = ()
    public_url: str | None = None
    """The page's address for friends, ending in a slash."""
    open_port: int | None = None
    bot: BotSettings | None = None

    @classmethod
    def from_environment(cls, bot: BotSettings | None = None) -> Self:
        return cls(
            keys=_split(os.environ.get("DURAK_SECRET_KEY", "")) or stored_keys(_data_folder()),
            trusted_proxies=_networks("DURAK_TRUSTED_PROXIES"),
            search_workers=_number("DURAK_SEARCH_WORKERS", cls.search_workers, least=1),
            costly_per_minute=_number("DURAK_COSTLY_PER_MINUTE", cls.costly_per_minute, least=1),
            warm_up=bool(_number("DURAK_WARM_UP", cls.warm_up, least=0)),
            database=_postgres_url("DURAK_DATABASE_URL") or _data_folder() / "rooms.db",
            room_limits=Limits(
                _number("DURAK_ROOMS_PER_CLIENT", Limits.rooms_per_client, least=1),
                _number("DURAK_ROOMS_IN_ALL", Limits.rooms_in_all, least=1),
                _number("DURAK_STREAMS_PER_CLIENT", Limits.streams_per_client, least=1),
                _number("DURAK_STREAMS_IN_ALL", Limits.streams_in_all, least=1),
                _number("DURAK_ROOM_IDLE_SECONDS", Limits.idle_seconds, least=1),
                _number(
                    "DURAK_PLAYED_ROOM_IDLE_SECONDS",
                    _number("DURAK_ROOM_IDLE_SECONDS", Limits.played_idle_seconds, least=1),
                    least=1,
                ),
            ),
            site=Path(folder) if (folder := os.environ.get(SITE)) else None,
            framed_by=_origins("DURAK_FRAMED_BY"),
            public_url=_page_address(PUBLIC_URL),
            open_port=_number(OPEN_PORT, 0, least=0) or None,
            bot=bot,
        )


def stored_keys(folder: Path) -> tuple[str, ...]:
    """The keys in the data folder, where the first run leaves one."""
    path = folder / "secret.key"
    try:
        if not path.exists():
            _create_key(path)
        keys = _split(path.read_text(encoding="utf-8", errors="replace"))
    except OSError as error:
        raise SetupError(
            f"Cannot keep the key in {path}: {error.strerror}. "
            "Set DURAK_DATA_DIR to another folder, or set DURAK_SECRET_KEY."
        ) from error
    if not keys:
        raise SetupError(f"{path} holds no key. Delete it, and a new one will be made.")
    return keys


def _create_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is readable by its owner alone. Linking it into place is atomic and never
    # overwrites, so servers that start together all read the first one's key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    try:
        with contextlib.suppress(FileExistsError):
            path.hardlink_to(draft.name)
    finally:
        Path(draft.name).unlink()


def _data_folder() -> Path:
    chosen = os.environ.get("DURAK_DATA_DIR")
    return Path(chosen) if chosen else platformdirs.user_data_path("durak", appauthor=False)


def _split(text: str) -> tuple[str, ...]:
    items = (item.strip() for line in text.splitlines() for item in line.split(","))
    return tuple(filter(None, items))


def _number(name: str, default: int, least: int) -> int:
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    if not text.isdecimal() or int(text) < least:
        raise SetupError(f"{name} must be a whole number, {least} or more, not {text!r}.")
    return int(text)


def _postgres_url(name: str) -> str:
    url = os.environ.get(name, "").strip()
    # It may hold a password, so it is not quoted.
    if url and not re.match(r"postgres(ql)?(\+\w+)?://", url):
        raise SetupError(f"{name} must begin with postgresql://. Leave it unset for SQLite.")
    return url


def _origins(name: str) -> tuple[str, ...]:
    origins = _split(os.environ.get(name, ""))
    for origin in origins:
        if not re.fullmatch(r"\*|https?://(\*\.)?[a-zA-Z0-9.-]+(:[0-9]+)?/?", origin):
            sites = "sites such as https://example.org, or be *"
            raise SetupError(f"{name} must list {sites}, not {origin!r}.")
    return tuple(origin.removesuffix("/") for origin in origins)


def _page_address(name: str) -> str | None:
    if not (text := os.environ.get(name, "").strip()):
        return None
    with contextlib.suppress(ValueError):
        parts = urlsplit(text)
        if (
            re.fullmatch(r"https?://[\w.:~%/\[\]-]{1,200}", text)
            and parts.hostname
            and parts.port != 0
        ):
            return text.removesuffix("/index.html").removesuffix("/") + "/"
    example = "an address such as https://example.org/, with no ? or #"
    raise SetupError(f"--public-url ({name}) must be {example}, not {text!r}.")


def _networks(name: str) -> tuple[str, ...]:
    networks = _split(os.environ.get(name, ""))
    for network in networks:
        try:
            ipaddress.ip_network(network)
        except ValueError as error:
            raise SetupError(f"{name} must list addresses or networks: {error}.") from error
    return networks
