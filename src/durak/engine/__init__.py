"""The engine. Importing it is cheap: Numba and the networks load on the first call."""

from collections.abc import Sequence
from pathlib import Path

from ..game import Game
from ..rules import PACK, STANDARD, DurakError, Move, Rules, State, View
from .evaluation import Evaluation, Outlook, Playout

__all__ = [
    "MASTER_BUDGET",
    "Evaluation",
    "Outlook",
    "Playout",
    "analyse",
    "analyse_to_play",
    "compare",
    "forced",
    "needs_general_kernel",
    "open_scores",
    "warm_up",
]

# A budget counts evaluations of a network, or as much work in the solver.
MASTER_BUDGET = 60_000


def analyse(view: View, seed: int | None = None, budget: int = MASTER_BUDGET) -> list[Evaluation]:
    """Every legal move, best first. The same view, seed and budget give the same answer."""
    _check(budget)
    if not view.legal_moves:
        return []
    from . import analysis

    return analysis.analyse(view, seed, budget)


def analyse_to_play(view: View, seed: int, budget: int, weights: Path | None) -> list[Evaluation]:
    """`analyse` with the same best move, but without the work that only serves to explain it.

    `weights` is a file from `durak train`, for the search that it was trained for.
    """
    _check(budget)
    from . import analysis

    return analysis.analyse(view, seed, budget, weights, to_show=False)


def compare(view: View, moves: Sequence[Move], seed: int, budget: int) -> list[Evaluation]:
    """Only these moves, in this order, all played in the same deals for the whole budget.

    The scores are plain means, and each `error` after the first is that of the gap to the first.
    """
    from . import analysis

    return analysis.compare(view, moves, seed, budget)


def forced(view: View, budget: int = MASTER_BUDGET) -> list[Evaluation]:
    """Every move, best first, if all but the seat's partners play against it.

    For an endgame of three seats or more whose hands are all known. Only proofs are given: a move
    that is not proven scores ½.
    """
    from .general import analysis

    return analysis.forced(view, budget)


def needs_general_kernel(rules: Rules) -> bool:
    """Whether a table takes the general search, and so that part of the kernel.

    The head-to-head networks know two seats and 36 cards. A smaller pack lacks their low ranks.
    """
    return rules.seats > 2 or rules.pack > len(PACK)


def open_scores(states: Sequence[State]) -> list[list[float]]:
    """Each seat's score in each state, seeing every hand but not the deck's order.

    The states share their rules. This is for judging luck after a game, and never for play.
    """
    from . import analysis

    return analysis.open_scores(states) if states else []


def warm_up(rules: Rules = STANDARD) -> None:
    """Compile what this table needs, or load it from the cache, so that no later call has to.

    One table that `needs_general_kernel` warms all that do, and likewise one that does not.
    """
    game = Game.new(0, rules)
    game.play(game.legal_moves()[0])  # so that there is a move to read
    analyse(game.view(game.state.defender), seed=0, budget=1)
    open_scores([game.state])
    if needs_general_kernel(rules):
        analyse(Game.from_position("6s | 7s | 8s | | h | 0", Rules(seats=3)).view(0), seed=0)
    analyse(Game.from_position("6s Ah Kh | 8c 9c | | h | 0").view(0), seed=0)
    endgame = Game.from_position("6c 6s 7s | 8s 9s | | h | 0")
    analyse(endgame.view(0), seed=0)
    endgame.play("6c+6s")
    analyse(endgame.view(1), seed=0)


def _check(budget: int) -> None:
    if not isinstance(budget, int) or budget < 1:
        raise DurakError("bad_budget", f"A budget is a whole number above zero, not {budget!r}.")
