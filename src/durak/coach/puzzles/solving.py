"""What each move of a puzzle comes to, with every hand face up."""

from ...engine import Evaluation, forced, open_scores
from ...game import Game
from ...rules import Move, Start, View, play
from ..grading.search import Search

# A first look at a larger table's position. What it cannot prove is too deep for a puzzle.
GLANCE = 200


def open_view(game: Game) -> View:
    """What the seat to move sees. With two seats it can work out the other hand for itself."""
    if game.rules.seats > 2:
        first, history = game.start.state, game.history
        game = Game(Start(first._replace(known=first.hands)))
        for move in history:
            game.play(move)
    return game.view(game.state.turn)


def solve(game: Game) -> list[Evaluation]:
    """Every move of the seat to move, best first, if all but its partner play against it."""
    view = open_view(game)
    return forced(view) if view.rules.seats - len(view.out) > 2 else Search(view).entries


def may_be_missed(game: Game, move: Move) -> bool:
    """Whether the seat may have an escape that this move loses. It is far quicker than `solve`."""
    if game.rules.seats > 2:
        best, *rest = forced(open_view(game), GLANCE)
        return best.score == 1 and best.move != move and not any(each.score for each in rest)
    seat = game.state.turn
    now, after = open_scores([game.state, play(game.state, move)[0]])
    return now[seat] not in (0, 0.5) and after[seat] not in (1, 0.5)
