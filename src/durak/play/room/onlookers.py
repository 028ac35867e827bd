"""A game as it is seen by someone who has no seat in it."""

from collections.abc import Sequence
from typing import Any, cast

from ...game import Game
from ...rules import Event
from .. import present
from ..messages import GameEvent, InSight, PublicView
from .state import ONLOOKERS

# What is the same in every seat's view. It is listed, so that a new field cannot leak.
_PUBLIC = (
    *InSight.__annotations__,
    *("trump", "shown", "hand_sizes", "known", "limit", "rules", "history", "movers", "outcome"),
)


def view(game: Game) -> PublicView:
    seen = cast(dict[str, Any], present.view(game, 0))
    own: dict[str, Any] = {"hand": [], "legal_moves": [], "refusals": {}, "move_refusals": {}}
    return cast(PublicView, {name: seen[name] for name in _PUBLIC} | own | {"seat": None})


def opening_events(game: Game) -> list[GameEvent]:
    dealt, lead = present.opening_events(game, 0)
    assert dealt["type"] == "deal"
    dealt["hand"] = []
    return [dealt, lead]


def events(happened: Sequence[Event]) -> list[GameEvent]:
    """No seat has that number, so every draw is somebody else's."""
    return present.events(happened, ONLOOKERS)
