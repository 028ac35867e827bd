"""What the use cases are handed: the means to seal a game, and to run costly work elsewhere."""

import enum
from collections.abc import Callable
from typing import Protocol, TypeVar

from ..rules import Move, Rules, View

T = TypeVar("T")


class Priority(enum.IntEnum):
    """A player at the table waits for a move, and nobody for study."""

    MOVE = 0
    STUDY = 1


class Searcher(Protocol):
    """A job may run in another process, so it is a picklable function."""

    async def search(self, job: Callable[[], T], rules: Rules, priority: Priority) -> T:
        """Run a job that needs the engine for these rules."""


class Host(Searcher, Protocol):
    """Serves one request."""

    @property
    def bot(self) -> str | None:
        """The `module:Class` of the bot that can be played, if there is one."""

    async def ask_bot(self, view: View, seed: int) -> Move:
        """A legal move."""

    def engine_ready(self) -> bool:
        """Whether a head-to-head search can begin. Asking may start the engine."""

    def charge(self, cost: int) -> None:
        """This request's jobs count as so many against its client's rate, in place of one."""

    def seal(self, snapshot: bytes) -> str:
        """A token that its bearer can neither read nor alter."""

    def unseal(self, token: str) -> bytes:
        """Raises DurakError `game_gone` for anything that `seal` did not give."""

    async def replay(self, job: Callable[[], T], priority: Priority) -> T:
        """Run a job that plays through a game, and so takes longer the longer the game."""
