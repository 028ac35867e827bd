"""Games at set positions, sealed with the test servers' key, and the use cases with no server."""

import json

from durak import Game, Rules
from durak.play import games, snapshot
from durak.play.answers import to_json
from durak.play.solo import SoloGame
from durak.web.tokens import Tokens
from tests.support.server import KEY

TOKENS = Tokens([KEY])


class LocalHost:
    """Runs each job at once, and keeps a list of them."""

    seal, unseal, bot = TOKENS.seal, TOKENS.unseal, None

    def __init__(self):
        self.searches, self.replays, self.cost = [], [], 1

    def engine_ready(self):
        return True

    def charge(self, cost):
        self.cost = cost

    async def search(self, job, rules, priority):
        self.searches.append(job)
        return job()

    async def replay(self, job, priority):
        self.replays.append(job)
        return job()


def run(use_case, *arguments, host=None, **options):
    """A use case's message, as JSON has it."""
    return json.loads(to_json(finish(use_case(host or LocalHost(), *arguments, **options))))


def finish(coroutine):
    """A LocalHost never waits, so this needs no event loop."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The use case waited for something other than its host.")


def token(game, level="club", seat=0):
    """The token of a scored game that stands just so."""
    return TOKENS.seal(snapshot.dump(SoloGame.begin(game, level, seat=seat, scored=True)))


def scored_game(start, moves="", level="club", rules=None, seat=0):
    """The reply that starts a scored game at a position or deal, after everyone's `moves`."""
    begin = Game.from_position if "|" in start else Game.from_deal
    game = begin(start, Rules(**(rules or {})))
    for move in moves.split():
        game.play(move)
    return run(games.first_reply, SoloGame.begin(game, level, seat=seat, scored=True))
