"""The Gymnasium environment: one seat of many games, stepped together."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ..players import Player, player
from ..rules import DurakError, Rules, check_seat
from .actions import ACTIONS, illegal_action
from .batches import KERNEL_LEVELS, KernelBatch, LibraryBatch
from .episodes import Dealer, observation_space
from .observations import Observation


class DurakVectorEnv(VectorEnv[Observation, Any, Any]):
    """A game that has ended is dealt again by the next step, which ignores its action."""

    def __init__(
        self, num_envs: int, opponent: str | Callable[..., Player], rules: Rules, seat: int
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            message = f"The number of games is a whole number above zero, not {num_envs!r}."
            raise DurakError("bad_num_envs", message)
        check_seat(seat, rules)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.num_envs, self.rules = int(num_envs), rules
        self.single_observation_space = observation_space(rules)
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._batch = _batch(num_envs, opponent, rules, seat)
        self._dealers: list[Dealer] = []

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """As in Gymnasium's own vector environments, game i has the seed `seed + i`."""
        if options and "reset_mask" in options:
            raise DurakError("no_reset_mask", "Games are reset all together, or as they end.")
        if seed is not None or not self._dealers:
            seeds = self._seeds(seed)
            super().reset(seed=seeds[0])
            self._dealers = [Dealer(self.rules, each) for each in seeds]
        self._deal(np.arange(self.num_envs))
        return self._report()[0], {}

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        if not self._dealers:
            raise ResetNeeded("Call reset() before step().")
        playing, ended = np.flatnonzero(~self._ended), np.flatnonzero(self._ended)
        self._batch.play(playing, self._legal(np.asarray(actions), playing))
        if len(ended):
            self._deal(ended)
        return (*self._report(), {})

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if not isinstance(seed, Sequence):
            return [None if seed is None else index(seed) + game for game in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise DurakError("bad_seed", f"Give one seed, or {self.num_envs}: one for each game.")
        return list(seed)

    def _legal(self, actions: Any, games: Any) -> Any:
        """These games' actions. If any is illegal, no game is stepped."""
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            given = f"{actions.dtype} of shape {actions.shape}"
            message = f"A step takes {self.num_envs} whole numbers, one a game, not {given}."
            raise DurakError("bad_actions", message)
        chosen = actions[games].astype(np.int64)
        in_range = chosen % ACTIONS
        if len(refused := games[(chosen != in_range) | (self._masks[games, in_range] == 0)]):
            game = refused[0]
            legal = np.flatnonzero(self._masks[game]).tolist()
            raise illegal_action(int(actions[game]), legal, f"game {game}")
        return chosen

    def _deal(self, games: Any) -> None:
        self._batch.deal(games, [self._dealers[game] for game in games.tolist()])

    def _report(self) -> tuple[Observation, Any, Any, Any]:
        observations, masks, rewards, terminated, truncated = self._batch.report()
        self._masks, self._ended = masks.copy(), terminated | truncated
        return {"observation": observations, "action_mask": masks}, rewards, terminated, truncated


def _batch(
    games: int, opponent: str | Callable[..., Player], rules: Rules, seat: int
) -> KernelBatch | LibraryBatch:
    if opponent in KERNEL_LEVELS:
        return KernelBatch(games, opponent, rules, seat)
    if callable(opponent):
        return LibraryBatch(opponent, seat)
    player(opponent)  # An unknown level is refused now, and not at the first deal.
    return LibraryBatch(partial(player, opponent), seat)
