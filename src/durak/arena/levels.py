"""A level as an entrant: `master`, `master@af47eee` or `master,budget=20000,weights=new.npz`."""

import ast
import importlib
import inspect
from pathlib import Path
from typing import Any

from ..game import Game
from ..players import PLAYERS, SEARCHING
from ..records import write_rules
from ..rules import DurakError, Rules
from .answers import Answer, Seated, ask
from .commits import find_commit, package_at
from .errors import EntrantError, FaultError
from .sources import Sources, level_files, sources_of

TODAY = __name__.partition(".")[0]


def level_of(name: str) -> str | None:
    level = name.partition(",")[0].partition("@")[0]
    return level if level in PLAYERS else None


class Level:
    def __init__(self, name: str, folder: Path) -> None:
        head, *settings = name.split(",")
        level, at, revision = head.partition("@")
        self.name, self._searches, self._earlier = name, level in SEARCHING, bool(at)
        self._package = package_at(revision).__name__ if at else TODAY
        if at and not (commit := find_commit(revision)[1]).startswith(revision):
            # A branch moves on, and a journal must not mix two players under one name.
            self.name = ",".join([f"{level}@{commit[:7]}", *settings])
        try:
            self._class = self._module("players").PLAYERS[level]
        except (ImportError, AttributeError, KeyError) as error:
            raise EntrantError(f"The commit {revision} has no level {level}.") from error
        # A commit's code cannot change.
        self._folder, self._files = folder, [] if at else level_files(searches=self._searches)
        self._arguments: dict[str, Any] = {}
        self._warm_for: Rules | None = None
        for setting in settings:
            self._set(head, setting)
        try:
            self._class(0, **self._arguments)
        except DurakError as error:
            raise EntrantError(f"{name} cannot play. {error}") from error

    @property
    def loads_engine(self) -> bool:
        return self._searches and not self._earlier

    def warm_up(self, rules: Rules) -> None:
        """Keep importing and compiling out of the times, and find out if it can play at all."""
        if self._warm_for == rules:
            return
        game = Game.new(0, rules)
        twin = self._twin(game)
        try:
            self.sit(game, game.state.attacker, seed=0)()
        except FaultError as error:
            raise EntrantError(f"{self.name} cannot play: it {error}") from error
        if self._searches:
            try:
                self._module("engine").warm_up(twin.rules)
            except TypeError as error:
                raise EntrantError(f"{self.name} is too old. Name af47eee or later.") from error
        self._warm_for = rules

    def sit(self, game: Game, seat: int, seed: int) -> Seated:
        player = self._class(seed, **self._arguments)
        if not self._earlier:
            return lambda: _ask(player, game.view(seat))
        twin = self._twin(game)

        def answer() -> Answer:
            for move in game.history[len(twin.history) :]:
                twin.play(str(move))
            given = _ask(player, twin.view(seat))
            return given._replace(move=str(given.move))

        return answer

    def new_sources(self) -> Sources:
        """All of them at the first call, and then none."""
        files, self._files = self._files, []
        return sources_of(files, self._folder)

    def _twin(self, game: Game) -> Any:
        """The same game in the player's own package, whose views are the ones that it can read."""
        theirs = self._module("game").Game
        # A deal is written alike in every version of a record, and each reads its own.
        header = theirs.new(0).to_record().partition("\n")[0]
        try:
            return theirs.from_record(header + "\n" + game.to_record().partition("\n")[2])
        except ValueError as error:
            rules = write_rules(game.rules)
            raise EntrantError(f"{self.name} does not know these rules: {rules}.") from error

    def _module(self, name: str) -> Any:
        return importlib.import_module(f"{self._package}.{name}")

    def _set(self, head: str, setting: str) -> None:
        key, _, text = (part.strip() for part in setting.partition("="))
        _seed, *known = inspect.signature(self._class).parameters
        if key not in known:
            has = f"It has {', '.join(known)}." if known else "It has none."
            raise EntrantError(f"{head} has no setting {key!r}. {has}")
        self._arguments[key] = self._weights(text) if key == "weights" else _number(key, text)

    def _weights(self, text: str) -> Path:
        if not (path := Path(text).expanduser()).is_file():
            raise EntrantError(f"There is no file of weights at {text!r}.")
        try:
            reader = self._module("engine.weights")
            if not self._earlier and reader.is_for_tables(path):
                reader = self._module("engine.general.weights")
            reader.load(path)
        except Exception as error:
            raise EntrantError(f"{path} is not a file of weights that this level reads.") from error
        self._files.append(path.absolute())
        return path


def _ask(player: Any, view: Any) -> Answer:
    try:
        return ask(player, view)
    except Exception as error:
        raise FaultError.of(error) from error


def _number(key: str, text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError) as error:
        raise EntrantError(f"Give {key} a number, as in {key}=100, not {text!r}.") from error
