"""Players by name: a level, or anyone's `module:Class`."""

import importlib
from collections.abc import Callable
from functools import cache

from ..game import Game
from ..players import PLAYERS, Player
from ..rules import Rules
from .answers import Answer, Seated, ask
from .errors import EntrantError, ForfeitError, describe
from .levels import Level, level_of


class Bot:
    loads_engine = False

    def __init__(self, name: str) -> None:
        self.name, self._maker = name, _maker(name)

    def warm_up(self, rules: Rules) -> None:
        pass

    def sit(self, game: Game, seat: int, seed: int) -> Seated:
        player = cache(lambda: self._maker(seed=seed))

        def answer() -> Answer:
            try:
                return ask(player(), game.view(seat))
            except (Exception, SystemExit) as error:
                raise ForfeitError(f"raised {describe(error)}") from error

        return answer


Entrant = Level | Bot


def entrant(name: str) -> Entrant:
    return Level(name) if level_of(name) else Bot(name)


def _maker(name: str) -> Callable[..., Player]:
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise EntrantError(f"No player {name!r}. Name {', '.join(PLAYERS)} or a module:Class.")
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        hint = " Is its folder on PYTHONPATH?" if isinstance(error, ModuleNotFoundError) else ""
        raise EntrantError(f"Cannot import {module_name}: {describe(error)}.{hint}") from error
    maker: Callable[..., Player] | None = getattr(module, class_name, None)
    if maker is None:
        raise EntrantError(f"The module {module_name} has no {class_name}.")
    if not callable(getattr(maker, "choose", None)):
        raise EntrantError(f"{name} is not a player: it has no choose(view) method.")
    return maker
