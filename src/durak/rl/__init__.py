"""Environments for reinforcement learning, and the way from a trained policy to a player.

Importing this is cheap: NumPy, the kernel and the `rl` extra load on the first call that needs
them. docs/learning.md describes the observation and the actions.
"""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..players import Player
from ..rules import STANDARD, Rules
from .actions import ACTIONS, action_of, move_of
from .observations import Observation, layout, observe

if TYPE_CHECKING:
    from gymnasium.vector import VectorEnv
    from pettingzoo import AECEnv

__all__ = ["ACTIONS", "action_of", "env", "layout", "move_of", "observe", "vector_env"]


def env(
    rules: Rules | None = None, render_mode: str | None = None
) -> "AECEnv[str, Observation, Any]":
    """A PettingZoo AEC environment, with an agent for each seat."""
    _require("pettingzoo")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from .aec import DurakEnv

    return OrderEnforcingWrapper(DurakEnv(rules or STANDARD, render_mode))


def vector_env(
    num_envs: int,
    opponent: str | Callable[..., Player] = "club",
    rules: Rules | None = None,
    seat: int = 0,
) -> "VectorEnv[Observation, Any, Any]":
    """A Gymnasium vector environment: one seat of many games, with a level in every other seat.

    `opponent` may also be a bot's class.
    """
    _require("gymnasium")
    from .vector import DurakVectorEnv

    return DurakVectorEnv(num_envs, opponent, rules or STANDARD, seat)


def _require(package: str) -> None:
    if find_spec(package) is None:
        raise ModuleNotFoundError(
            f"This environment needs {package}, which comes with Durak's `rl` extra. "
            'In a checkout of Durak, run: pip install ".[rl]"',
            name=package,
        )
