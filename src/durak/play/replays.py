"""Showing a record move by move."""

from functools import partial
from typing import Annotated

from ..game import Game
from . import messages, present
from .host import Host, Priority
from .requests import wrong_request


async def replay(
    host: Host,
    /,
    record: str | None = None,
    file: Annotated[bytes | None, "A record's file, in base64."] = None,
) -> messages.Replay:
    """Reads a record, and gives the table after each of its moves. Nothing is stored."""
    if (record is None) == (file is None):
        raise wrong_request("is wrong: give either record or file")
    return await host.replay(partial(_replay, record or file or ""), Priority.STUDY)


def _replay(record: str | bytes) -> messages.Replay:
    game = Game.from_record(record)
    shown = Game(game.start)
    return {
        "record": game.to_record(),
        "players": list(game.players),
        "rules": game.rules,
        "trump": str(game.state.trump),
        "shown": present.card_name(game.start.shown),
        "deal": present.deal(game),
        "leader": game.start.state.attacker,
        "outcome": present.outcome(game.outcome),
        "frames": [present.frame(shown), *present.played_frames(shown, game.history)],
    }
