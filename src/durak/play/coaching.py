"""The coach's help during a game: a hint, and the card counter."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from .. import coach
from .fields import Ply, Token
from .games import game_info, resume, seal
from .host import Host, Priority
from .messages import GameInfo
from .solo import check_unfinished


@dataclass(frozen=True)
class Hint(coach.Hint):
    """The coach's hint. `error` is one standard error of `score`, and `line` starts with `move`."""

    token: Annotated[str, "The same game, marked as assisted."]
    game: GameInfo


async def hint(host: Host, /, token: Token) -> Hint:
    """Gives the best move from what the player can know, and marks the game as assisted."""
    solo = await resume(host, token)
    check_unfinished(solo.game)
    job = partial(coach.hint, solo.game.view(solo.seat))
    found = await host.search(job, solo.game.rules, Priority.MOVE)
    solo.assisted = True
    return Hint(**vars(found), token=seal(host, solo), game=game_info(solo))


async def count(
    host: Host,
    /,
    token: Token,
    ply: Annotated[Ply | None, "Count as it stood after so many moves."] = None,
) -> coach.Count:
    """Gives what a player with a perfect memory would know."""
    solo = await resume(host, token)
    game = solo.game
    if ply is not None and ply != game.ply:
        game = await host.replay(partial(game.at, ply), Priority.MOVE)
    return coach.count_cards(game.view(solo.seat))
