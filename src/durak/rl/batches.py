"""The games behind the vector environment. Each is always at the learner's turn, or has ended.

Both kinds of batch take `games`, the numbers of some of them, with an argument that runs beside it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..engine.encoding import blank_position
from ..engine.kernel.rl import episodes, levels
from ..game import Game
from ..players import LADDER, SEARCHING, Player, club
from ..players.habit import lapses_at
from ..players.ladder import SETTINGS
from ..rules import Rank, Rules
from .actions import ACTIONS, move_of
from .episodes import Dealer, final_reward
from .observations import observation_size, observe

# The levels that need no search, each with its care.
KERNEL_LEVELS = {"random": 1.0} | {
    level: SETTINGS[level]["care"] for level in LADDER if level not in SEARCHING
}


class Report(NamedTuple):
    """Arrays with a row for each game."""

    observations: Any
    masks: Any
    rewards: Any
    terminated: Any
    truncated: Any


class KernelBatch:
    """The rules, the opponents and the observations all run in the kernel."""

    def __init__(self, games: int, level: str, rules: Rules, seat: int) -> None:
        self._rules = rules
        self._episodes = np.zeros(games, episodes.EPISODE)
        self._setting = setting = np.zeros(1, episodes.SETTING)[0]
        setting["seat"], setting["seats"], setting["pack"] = seat, rules.seats, rules.pack
        setting["blank"] = blank_position(rules)
        habits = setting["habits"]
        habits["level"] = levels.RANDOM if level == "random" else levels.BEGINNER
        for line, rank in club.RANKS[rules.pack]._asdict().items():
            habits[line] = rank - Rank.TWO
        for lapse, chance in lapses_at(KERNEL_LEVELS[level])._asdict().items():
            habits[lapse] = chance

    def deal(self, games: Any, dealers: list[Dealer]) -> None:
        orders = np.array([dealer.shuffle() for dealer in dealers], np.int64)
        seeds = np.array([dealer.opponents_seed() for dealer in dealers], np.int64)
        episodes.begin(self._episodes, self._setting, games, orders, seeds)

    def play(self, games: Any, actions: Any) -> None:
        episodes.step(self._episodes, self._setting, games, actions)

    def report(self) -> Report:
        games = len(self._episodes)
        observations = np.zeros((games, observation_size(self._rules)), np.int8)
        masks = np.zeros((games, ACTIONS), np.int8)
        episodes.observe(self._episodes, self._setting, observations, masks)
        ends = [self._episodes[field].copy() for field in ("reward", "terminated", "truncated")]
        return Report(observations, masks, *ends)


class LibraryBatch:
    """For opponents that need a whole view: the searching levels, and anyone's bot."""

    def __init__(self, opponent: Callable[..., Player], seat: int) -> None:
        self._opponent, self._seat = opponent, seat
        self._games: dict[int, Game] = {}
        self._players: dict[int, dict[int, Player]] = {}

    def deal(self, games: Any, dealers: list[Dealer]) -> None:
        for number, dealer in zip(games.tolist(), dealers, strict=True):
            self._games[number] = game = dealer.game()
            seed = dealer.opponents_seed()
            others = (seat for seat in range(game.rules.seats) if seat != self._seat)
            self._players[number] = {seat: self._opponent(seed=seed + seat) for seat in others}
            self._play_others(number)

    def play(self, games: Any, actions: Any) -> None:
        for number, action in zip(games.tolist(), actions.tolist(), strict=True):
            game = self._games[number]
            game.play(move_of(action, game.view(self._seat)))
            self._play_others(number)

    def report(self) -> Report:
        seen = [observe(game.view(self._seat)) for game in self._games.values()]
        rewards = [final_reward(game, self._seat) for game in self._games.values()]
        return Report(
            observations=np.array([each["observation"] for each in seen]),
            masks=np.array([each["action_mask"] for each in seen]),
            rewards=np.array([reward or 0.0 for reward in rewards]),
            terminated=np.array([reward is not None for reward in rewards]),
            truncated=np.zeros(len(seen), bool),
        )

    def _play_others(self, number: int) -> None:
        game, players = self._games[number], self._players[number]
        while (seat := game.to_move) in players and final_reward(game, self._seat) is None:
            game.play(players[seat].choose(game.view(seat)))
