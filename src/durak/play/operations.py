"""Every operation of the game, by its path after `api/`. HTTP and the worker both call `answer`.

A use case declares the rest: its signature is the request and the reply, its docstring is its text
in the API's description, and it tells its `Host` what it costs.
"""

from ..rules import DurakError, quote
from . import analysis, games, puzzles, replays, reviews
from .answers import Answer, refusal, reply
from .host import Host
from .requests import Operation

OPERATIONS = {
    "moves": Operation(games.move, "NewMove"),
    "games": Operation(games.new_game, "NewGame"),
    "resign": Operation(games.resign, "InGame"),
    "take-back": Operation(games.undo, "Undo"),
    "engine": Operation(games.engine, method="GET"),
    "hint": Operation(games.hint, "InGame"),
    "counter": Operation(games.count, "CountRequest"),
    "replay": Operation(replays.replay, "RecordToReplay"),
    "review": Operation(reviews.review, "ReviewRequest"),
    "review/retry": Operation(reviews.retry, "Retry"),
    "review/moves": Operation(reviews.ranking, "PlyOfRecord"),
    "review/line": Operation(reviews.line, "LineRequest"),
    "situations": Operation(analysis.open_situation, "SituationToOpen"),
    "situations/moves": Operation(analysis.play_on, "SituationMoves"),
    "analysis": Operation(analysis.ranking, "AnalysisRequest"),
    "analysis/guess": Operation(analysis.guess, "InSituation"),
    "puzzles": Operation(puzzles.puzzle, "PuzzleRequest"),
    "puzzles/moves": Operation(puzzles.attempt, "MoveInRecord"),
}


async def answer(host: Host, name: str, body: bytes) -> Answer:
    """The reply or the refusal. Only a fault raises, and it awaits nothing but the host."""
    try:
        if (operation := OPERATIONS.get(name)) is None:
            raise DurakError("not_found", f"There is no operation {quote(name)}.")
        return reply(await operation.use_case(host, **operation.arguments(body)))
    except DurakError as error:
        return refusal(error)
