"""Asking a player for its move, wherever the player lives."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple


class Answer(NamedTuple):
    move: Any
    microseconds: int
    # The score that the player expects of its move, if it says.
    chance: float | None


# A player in its seat at one game. Calling it asks for the move in the game as it then stands.
Seated = Callable[[], Answer]


def ask(player: Any, view: Any) -> Answer:
    # A Dask worker plays several games at once, one a thread.
    started = time.thread_time_ns()
    move = player.choose(view)
    spent = (time.thread_time_ns() - started) // 1000
    entries = getattr(player, "last_analysis", None) or ()
    chances = (round(float(entry.score), 4) for entry in entries if entry.move == move)
    return Answer(move, spent, next(chances, None))
