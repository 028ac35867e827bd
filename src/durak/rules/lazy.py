"""The fields of a view that grow with the game cost nothing until they are read."""

from typing import TYPE_CHECKING, Any

from .moves import Move
from .repetition import SeenBout

# The referee's lists, which only grow: moves, movers, recent bouts. Then the ply, and the bouts.
Past = tuple[list[Move], list[int], list[SeenBout], int, int]


class LazyPast:
    """Fills in `history`, `movers` and `recent` from `_past`, if they were not given."""

    __slots__ = ("_past",)
    _past: Past
    history: tuple[Move, ...]

    @property
    def ply(self) -> int:
        """The length of `history`, without building it."""
        return self._past[3] if hasattr(self, "_past") else len(self.history)

    # Hidden from type checkers, which would take it to mean that a view has every attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in ("history", "movers", "recent"):
                return object.__getattribute__(self, name)
            history, movers, recent, ply, bouts = self._past
            items = {"history": history, "movers": movers, "recent": recent}[name]
            value = tuple(items[: bouts if name == "recent" else ply])
            object.__setattr__(self, name, value)
            return value
