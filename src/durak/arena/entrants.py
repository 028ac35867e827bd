"""The entrants of a run, by name, in whichever process and thread plays its games."""

import atexit
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..players import PLAYERS
from .bot_process import names_a_bot
from .bots import Bot
from .errors import EntrantError
from .levels import Level, level_of
from .sources import Sources

Entrant = Level | Bot


@dataclass(frozen=True)
class Conditions:
    """How a run's games are played and measured. A journal may be resumed under others."""

    luck: bool = False
    # The seconds that a bot has for a move.
    move_time: float | None = None
    # Where bots are looked for first.
    folder: Path = field(default_factory=Path.cwd)
    # Tells runs apart on a cluster, whose workers outlive them.
    run: str = ""
    # Whether entrants report their sources, which a journal needs.
    tracked: bool = False


_entrants: dict[tuple[Conditions, int, str], Entrant] = {}


def entrant(name: str, conditions: Conditions) -> Entrant:
    """Each thread keeps its own from game to game. Raises EntrantError for a wrong name."""
    key = conditions, threading.get_ident(), name
    if key not in _entrants:
        if level_of(name):
            _entrants[key] = Level(name, conditions.folder)
        elif names_a_bot(name):
            _entrants[key] = Bot(name, conditions.folder, conditions.move_time, conditions.tracked)
        else:
            raise EntrantError(f"No player {name!r}. Name {', '.join(PLAYERS)} or a module:Class.")
    if isinstance(found := _entrants[key], Bot):
        found.check()
    return found


def new_sources(names: Iterable[str], conditions: Conditions) -> Sources:
    """What these entrants have used in this thread, and have not yet reported."""
    sources = Sources()
    if conditions.tracked:
        for name in names:
            sources |= _entrants[conditions, threading.get_ident(), name].new_sources()
    return sources


@atexit.register
def stop_bots(run: str | None = None) -> None:
    """End the processes that this one started for a run's bots, or for all."""
    for key in list(_entrants):
        if run in (key[0].run, None) and isinstance(found := _entrants.pop(key, None), Bot):
            found.stop()
