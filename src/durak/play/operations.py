"""Every operation of the game, by its path after `api/`. HTTP and the worker both call `answer`.

A use case declares the rest: its signature is the request and the reply, its docstring is its text
in the API's description, and it tells its `Host` what it costs.
"""

import functools
from importlib import import_module
from typing import NamedTuple

from ..rules import DurakError, quote
from .answers import Answer, refusal, reply
from .host import Host
from .requests import Operation


class _Entry(NamedTuple):
    """A use case is loaded when first asked for, since in a browser every module is a wait."""

    module: str
    use_case: str
    request: str | None = None
    method: str = "POST"


OPERATIONS = {
    "moves": _Entry("games", "move", "NewMove"),
    "games": _Entry("games", "new_game", "NewGame"),
    "resign": _Entry("games", "resign", "InGame"),
    "take-back": _Entry("games", "undo", "Undo"),
    "engine": _Entry("games", "engine", method="GET"),
    "daily": _Entry("daily", "deal", "DailyDeal"),
    "daily/master": _Entry("daily", "masters_game", "DailyRecord"),
    "hint": _Entry("coaching", "hint", "InGame"),
    "counter": _Entry("coaching", "count", "CountRequest"),
    "replay": _Entry("replays", "replay", "RecordToReplay"),
    "review": _Entry("reviews", "review", "ReviewRequest"),
    "review/retry": _Entry("reviews", "retry", "Retry"),
    "review/moves": _Entry("reviews", "ranking", "PlyOfRecord"),
    "review/line": _Entry("reviews", "line", "LineRequest"),
    "situations": _Entry("analysis", "open_situation", "SituationToOpen"),
    "situations/moves": _Entry("analysis", "play_on", "SituationMoves"),
    "analysis": _Entry("analysis", "ranking", "AnalysisRequest"),
    "analysis/guess": _Entry("analysis", "guess", "InSituation"),
    "lessons": _Entry("course", "exercise", "ExerciseRequest"),
    "puzzles": _Entry("puzzles", "puzzle", "PuzzleRequest"),
    "puzzles/moves": _Entry("puzzles", "attempt", "MoveInRecord"),
}


@functools.cache
def operation_named(name: str) -> Operation:
    if name not in OPERATIONS:
        raise DurakError("not_found", f"There is no operation {quote(name)}.")
    module, use_case, request, method = OPERATIONS[name]
    return Operation(getattr(import_module(f".{module}", __package__), use_case), request, method)


async def answer(host: Host, name: str, body: bytes) -> Answer:
    """The reply or the refusal. Only a fault raises, and it awaits nothing but the host."""
    try:
        operation = operation_named(name)
        return reply(await operation.use_case(host, **operation.arguments(body)))
    except DurakError as error:
        return refusal(error)
