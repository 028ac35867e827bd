"""How hard a puzzle's answer is to find. Only proven values and whole numbers decide."""

from ...game import Game
from ...players.club import ClubPlayer
from ...rules import Move, team
from .solving import solve

DIFFICULTIES = ("easy", "medium", "hard")
# From these odds on, a puzzle is hard if the natural play hides its move, and is never easy.
LONG_ODDS = 40


def difficulty_of(game: Game, solution: Move, guessers_odds: int) -> str:
    """By what a player learns from trying each move, with the natural play on both sides."""
    escapes = {move for move in game.legal_moves() if _escapes_naturally(game, move)}
    if guessers_odds >= LONG_ODDS:
        return "medium" if solution in escapes else "hard"
    return "easy" if escapes == {solution} else "medium"


def odds(game: Game) -> int:
    """In how many tries a guesser escapes once, from a position that is proven to escape.

    Half the time the guesser makes the natural move, which is Club's, and otherwise any move. So
    the odds grow with the wrong moves on offer, and with each turn at which habit misleads.
    """
    # Slow to load in a browser, where every game imports this module.
    from fractions import Fraction

    seat, line, club, chance = game.state.turn, game.copy(), ClubPlayer(), Fraction(1)
    while (mover := line.to_move) is not None:
        view = line.view(mover)
        move = club.choose(view)
        if mover in team(seat, game.rules) and len(view.legal_moves) > 1:
            escapes = [entry.move for entry in solve(line) if entry.score == 1]
            if mover == seat:
                chance *= ((move in escapes) + Fraction(len(escapes), len(view.legal_moves))) / 2
            move = next(each for each in (move, *view.legal_moves) if each in escapes)
        line.play(move)
    return round(1 / chance)


def _escapes_naturally(game: Game, move: Move) -> bool:
    line, club = game.copy(), ClubPlayer()
    line.play(move)
    while (mover := line.to_move) is not None:
        line.play(club.choose(line.view(mover)))
    return line.outcome is not None and line.outcome.score(game.state.turn) == 1
