"""How hard a puzzle's answer is to find. Only proven values and whole numbers decide."""

from fractions import Fraction

from ..game import Game
from ..players.club import ClubPlayer
from .settling import Search

# By difficulty: a guesser solves the puzzle one time in so many.
DIFFICULTIES = {"easy": range(6, 16), "medium": range(16, 100), "hard": range(100, 10**9)}


def odds(game: Game) -> int:
    """In how many tries a guesser escapes once, from a position that is proven to escape.

    Half the time the guesser makes the natural move, which is Club's, and otherwise any move. So
    the odds grow with the wrong moves on offer, and with each turn at which habit misleads.
    """
    seat, line, club, chance = game.to_move, game.copy(), ClubPlayer(), Fraction(1)
    while (mover := line.to_move) is not None:
        view = line.view(mover)
        move = club.choose(view)
        if mover == seat and len(view.legal_moves) > 1:
            escapes = {entry.move for entry in Search(view).entries if entry.score == 1}
            chance *= ((move in escapes) + Fraction(len(escapes), len(view.legal_moves))) / 2
            move = next(each for each in (move, *view.legal_moves) if each in escapes)
        line.play(move)
    return round(1 / chance)
