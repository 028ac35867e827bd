"""The engine. Importing it is cheap: Numba and the networks load on the first call."""

from collections.abc import Sequence

from ..game import Game
from ..rules import DurakError, State, View
from .evaluation import Evaluation

__all__ = ["MASTER_BUDGET", "Evaluation", "analyse", "open_scores", "warm_up"]

# A budget counts evaluations of a network, or as much work in the solver.
MASTER_BUDGET = 60_000


def analyse(view: View, seed: int | None = None, budget: int = MASTER_BUDGET) -> list[Evaluation]:
    """Every legal move, best first. The same view, seed and budget give the same answer."""
    if not isinstance(budget, int) or budget < 1:
        raise DurakError("bad_budget", f"A budget is a whole number above zero, not {budget!r}.")
    if not view.legal_moves:
        return []
    import numpy as np

    from .endgames import Endgame
    from .search import search

    rng = np.random.default_rng(seed if seed is None else seed % (1 << 128))
    if view.deck_size <= 1:
        return Endgame(view, budget).analyse(rng)
    return search(view, rng, budget)


def open_scores(states: Sequence[State]) -> list[float]:
    """Seat 0's scores, seeing both hands but not the deck's order. The states share their rules."""
    from . import open_cards

    return open_cards.open_scores(states)


def warm_up() -> None:
    """Compile the kernel, or load it from the cache, so that no later call has to."""
    game = Game.new(seed=0)
    analyse(game.view(game.state.attacker), seed=0, budget=1)
    endgame = Game.from_position("6s 7s | 8s 9s | | h | 0")
    analyse(endgame.view(0), seed=0)
    endgame.play("6s")
    analyse(endgame.view(1), seed=0)
    open_scores([game.state])
