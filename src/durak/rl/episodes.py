"""What the two environments share: their spaces, their deals, and when a seat is rewarded."""

import random
from operator import index

import numpy as np
from gymnasium import spaces

from ..game import Game
from ..rules import Rules, start_from_deal, team
from .actions import ACTIONS
from .observations import observation_size


def observation_space(rules: Rules) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (observation_size(rules),), np.int8),
        action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
    )


class Dealer:
    """An endless series of deals, of which the first is that of `Game.new` with this seed."""

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self._rules = rules
        seed = seed if seed is None else index(seed)
        self._rng = random.Random(seed)
        # A text is hashed into a seed, so the opponents' numbers say nothing of the deals.
        self._opponents_rng = random.Random(seed if seed is None else f"opponents {seed}")

    def opponents_seed(self) -> int:
        """For the next game. A seat's number may be added, within the 32 bits that NumPy takes."""
        return self._opponents_rng.getrandbits(31)

    def shuffle(self) -> list[int]:
        """The next deal, as places in the sorted pack."""
        order = list(range(self._rules.pack))
        self._rng.shuffle(order)
        return order

    def game(self) -> Game:
        pack = self._rules.cards
        return Game(start_from_deal(tuple(pack[place] for place in self.shuffle()), self._rules))


def final_reward(game: Game, seat: int) -> float | None:
    """1 for escaping, 0 for a draw and -1 for the fool. None while the seat's result is open."""
    if game.outcome is not None:
        return 2 * game.outcome.score(seat) - 1
    return 1.0 if set(team(seat, game.rules)) <= set(game.state.out) else None
