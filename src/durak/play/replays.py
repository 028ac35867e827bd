"""Showing a record move by move."""

from functools import partial

from ..game import Game
from . import messages, present
from .host import Host, Priority


async def replay(host: Host, record: str | bytes) -> messages.Replay:
    return await host.replay(partial(_replay, record), Priority.STUDY)


def _replay(record: str | bytes) -> messages.Replay:
    game = Game.from_record(record)
    shown = Game(game.start)
    return {
        "record": game.to_record(),
        "players": list(game.players),
        "rules": present.house_rules(game.rules),
        "trump": str(game.state.trump),
        "shown": present.card_name(game.start.shown),
        "deal": present.deal(game),
        "leader": game.start.state.attacker,
        "outcome": present.outcome(game),
        "frames": [present.frame(shown), *present.played_frames(shown, game.history)],
    }
