"""The moments of a game at which a seat had something to decide."""

from collections.abc import Iterator

from ...game import Game
from ...rules import Move, View, check_seat


def choices(game: Game, seat: int) -> Iterator[tuple[View, Move]]:
    """Each move of the seat's that had an alternative, with what the seat knew then."""
    check_seat(seat, game.rules)
    replay = Game(game.start)
    for move in game.history:
        if replay.to_move == seat and len((view := replay.view(seat)).legal_moves) > 1:
            yield view, move
        replay.play(move)
