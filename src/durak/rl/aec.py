"""The PettingZoo environment: the library's referee, with an agent in each seat."""

from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from ..game import Game
from ..rules import DurakError, Rules, View
from .actions import ACTIONS, move_of
from .episodes import Dealer, final_reward, observation_space
from .observations import Observation, observe

RENDER_MODES = ("ansi", "human")


class DurakEnv(AECEnv[str, Observation, Any]):
    """`game` is the game in progress. It holds the hidden cards, so it is not for a policy."""

    game: Game

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            message = f"A render mode is 'ansi', 'human' or None, not {render_mode!r}."
            raise DurakError("bad_render_mode", message)
        self.metadata = {
            "name": "durak_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self.observation_spaces = {each: observation_space(rules) for each in self.possible_agents}
        self.action_spaces = {each: spaces.Discrete(ACTIONS) for each in self.possible_agents}
        self._dealer = Dealer(rules)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dealer = Dealer(self.rules, seed)
        self.game = self._dealer.game()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._pass_turn()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(move_of(action, self.view(self.agent_selection)))
        for agent in self.agents:
            reward = final_reward(self.game, self.possible_agents.index(agent))
            self.rewards[agent], self.terminations[agent] = reward or 0.0, reward is not None
        self._accumulate_rewards()
        self._pass_turn()

    def view(self, agent: str) -> View:
        """What a level or a bot needs to play this agent's seat."""
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        text = str(self.view(self.agent_selection))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    def _pass_turn(self) -> None:
        """Agents that have just finished are selected first, to be shown their rewards."""
        if self.game.to_move is not None:
            self.agent_selection = self.possible_agents[self.game.to_move]
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()
