"""What goes into the store and comes out of it."""

from collections.abc import Collection
from typing import NamedTuple

from ..play.room.messages import Standing

# Rooms' names, each with the number of an update. None: any room may have changed.
News = list[tuple[str, int]] | None


class StoreError(Exception):
    """The database cannot be used just now. The text is for the log, and holds no secret."""


class Ending(NamedTuple):
    game: int
    snapshot: str
    # The games whose endings the room keeps from now on. Any other is deleted.
    kept: Collection[int]
    # Of those who took part, as far as the room itself knows. The store counts their games.
    standings: Collection[Standing] = ()


class Update(NamedTuple):
    room: str
    number: int
    snapshot: str
    due: float | None = None
    # None leaves it as it was.
    expires: float | None = None
    ending: Ending | None = None
    # The key hash of a person who is connected from this update on, and the end of their lease.
    lease: tuple[str, float] | None = None
