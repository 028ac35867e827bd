"""How fast the engine is on one core, in CPU time."""

import statistics
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from ..engine import analyse, warm_up
from ..engine.encoding import blank_position, encode_state
from ..engine.kernel.bench import policy_games, random_games
from ..engine.weights import shipped
from ..game import Game
from ..players import player
from ..rules import STANDARD, Rules

POLICY_GAMES = 5_000
MASTER_GAMES = 4
FOUR_SEATS = Rules(seats=4)
RANDOM_DEALS, GAMES_A_DEAL = 1000, 100


class Figure(NamedTuple):
    name: str
    value: float


def random_game_speed(rules: Rules = STANDARD) -> list[Figure]:
    starts = np.array([encode_state(Game.new(n, rules).state) for n in range(RANDOM_DEALS)])
    rng, games = np.array([1], np.int64), RANDOM_DEALS * GAMES_A_DEAL
    random_games(starts, 1, rng)
    moves, seconds = _timed(random_games, starts, GAMES_A_DEAL, rng)
    return [
        Figure(f"random games a CPU second{_where(rules)}", games / seconds),
        Figure(f"moves in a random game{_where(rules)}", moves / games),
        Figure(f"million random moves a CPU second{_where(rules)}", moves / seconds / 1e6),
    ]


def policy_speed() -> list[Figure]:
    networks, position, rng = shipped(False), blank_position(STANDARD), np.array([1], np.int64)
    policy_games(networks, position, 1, rng)
    evaluations, seconds = _timed(policy_games, networks, position, POLICY_GAMES, rng)
    policy = networks["policies"][0]
    weights = sum(int(np.count_nonzero(policy[layer])) for layer in policy.dtype.names)
    return [
        Figure("policy evaluations a CPU second", evaluations / seconds),
        Figure("policy weights", weights),
        Figure(
            "billion weights times evaluations a CPU second", weights * evaluations / seconds / 1e9
        ),
    ]


def master_speed(rules: Rules = STANDARD) -> list[Figure]:
    warm_up(rules)
    master, seconds = player("master", seed=0), []
    for seed in range(MASTER_GAMES):
        game = Game.new(seed, rules)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            move, spent = _timed(master.choose, view)
            if len(view.legal_moves) > 1:
                seconds.append(spent)
            game.play(move)
    return _times(f"a Master decision{_where(rules)}", seconds)


def endgame_speed(games: Iterable[Game]) -> list[Figure]:
    warm_up()
    runs = [_timed(analyse, game.view(game.state.attacker), 0) for game in games]
    return [
        Figure("endgames", len(runs)),
        Figure("with the best move proven", sum(_is_settled(entries) for entries, _ in runs)),
        Figure(
            "with every move proven", sum(all(e.proven for e in entries) for entries, _ in runs)
        ),
        *_times("an endgame", [seconds for _, seconds in runs]),
    ]


def _where(rules: Rules) -> str:
    return f" at {rules.seats} seats" if rules.seats > 2 else ""


def _is_settled(entries: list[Any]) -> bool:
    """Nothing can be better than a proven escape; any less needs every other move proven too."""
    return all(entry.proven for entry in entries) or (entries[0].proven and entries[0].score == 1)


def _times(what: str, seconds: list[float]) -> list[Figure]:
    return [
        Figure(f"median CPU ms for {what}", 1000 * statistics.median(seconds)),
        Figure(f"worst CPU ms for {what}", 1000 * max(seconds)),
    ]


def _timed(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    start = time.process_time()
    return work(*arguments), time.process_time() - start
