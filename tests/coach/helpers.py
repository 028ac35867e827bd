from pathlib import Path

from durak import Game, Rules, player

TRANSFER = Rules(transfer=True)
SHOWING = Rules(transfer=True, show_trump=True)
CASES = Path(__file__).parents[1] / "data" / "coach"


def case(name):
    return Game.from_record((CASES / f"{name}.txt").read_text())


def after(position, moves="", rules=None):
    game = Game.from_position(position, rules)
    for move in moves.split():
        game.play(move)
    return game


def view_after(position, moves="", rules=None):
    game = after(position, moves, rules)
    return game.view(game.to_move)


def play_out(game, level="club", seed=0):
    chooser = player(level, seed)
    while game.to_move is not None:
        game.play(chooser.choose(game.view(game.to_move)))
    return game
