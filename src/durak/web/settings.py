"""Everything a host can set, read from the environment. docs/hosting.md lists it."""

import contextlib
import ipaddress
import os
import secrets
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import platformdirs


class SetupError(Exception):
    """The server cannot start, for a reason its host can mend."""


@dataclass(frozen=True)
class Settings:
    keys: tuple[str, ...] = field(repr=False)
    """The first seals tokens; any of them opens one."""
    trusted_proxies: tuple[str, ...] = ()
    search_workers: int = min(2, os.cpu_count() or 1)
    costly_per_minute: int = 600
    warm_up: bool = True

    @classmethod
    def from_environment(cls) -> Self:
        return cls(
            keys=_split(os.environ.get("DURAK_SECRET_KEY", "")) or stored_keys(_data_folder()),
            trusted_proxies=_networks("DURAK_TRUSTED_PROXIES"),
            search_workers=_number("DURAK_SEARCH_WORKERS", cls.search_workers, least=1),
            costly_per_minute=_number("DURAK_COSTLY_PER_MINUTE", cls.costly_per_minute, least=1),
            warm_up=bool(_number("DURAK_WARM_UP", cls.warm_up, least=0)),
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


def _networks(name: str) -> tuple[str, ...]:
    networks = _split(os.environ.get(name, ""))
    for network in networks:
        try:
            ipaddress.ip_network(network)
        except ValueError as error:
            raise SetupError(f"{name} must list addresses or networks: {error}.") from error
    return networks
