"""Games at set positions, sealed with the test servers' key."""

from durak import Game, Rules
from durak.web import wire
from durak.web.sitting import Sitting
from durak.web.tokens import Tokens
from tests.support.server import KEY

TOKENS = Tokens([KEY])


def scored_game(start, moves="", level="club", rules=None, seat=0):
    """The reply that starts a scored game at a position or deal, after both sides' `moves`."""
    begin = Game.from_position if "|" in start else Game.from_deal
    game = begin(start, Rules(**(rules or {})))
    sitting = Sitting.begin(game, level, seat=seat, scored=True)
    events = [] if moves else wire.opening_events(game, seat)
    for move in moves.split():
        game.play(move)
    events += wire.events(sitting.let_computer_play(), seat)
    return wire.reply(sitting, TOKENS.seal(sitting), events)
