"""Anyone's `module:Class` as an entrant."""

import math
import time
from pathlib import Path

from ..game import Game
from ..rules import STANDARD, DurakError, Rules
from .answers import Answer, Seated
from .bot_process import EXTRA_SECONDS, BotProcess
from .errors import EntrantError, FaultError
from .sources import Sources, sources_of

# Short, but with a deck and then an endgame, so that a player compiles all that it needs.
WARM_UP = "6c 7d 9s Kh Jc Ad | 8c 10d Js 6h Qd As | Qc 7s 8d 7h | h | 0"


class Bot:
    """It has one process for all its games, and a new one after that has been stopped."""

    loads_engine = False

    def __init__(self, name: str, folder: Path, move_time: float | None, tracked: bool) -> None:
        self.name, self._folder, self._move_time = name, folder, move_time
        self._worth_warming, self._stopped = True, False
        self._warm_for: Rules | None = None
        self._tracked, self._sources = tracked, Sources()
        self._process = self._start()

    def check(self) -> None:
        """Raises EntrantError if it cannot be imported."""
        self._running()

    def warm_up(self, rules: Rules) -> None:
        """An untimed game keeps compiling out of the times. Only a death counts against it."""
        process = self._running()
        if self._warm_for == rules or not self._worth_warming:
            return
        fits = (rules.seats, rules.pack) == (STANDARD.seats, STANDARD.pack)
        game = Game.from_position(WARM_UP, rules) if fits else Game.new(0, rules)
        deadline = time.monotonic() + (self._move_time or math.inf) + EXTRA_SECONDS
        try:
            for each in range(rules.seats):
                process.sit(each, seed=each)
            while (seat := game.to_move) is not None and time.monotonic() < deadline:
                game.play(process.ask(game.view(seat), EXTRA_SECONDS).move)
        except FaultError as error:
            if error.fault == "died":
                raise death(self.name, error, game) from error
        except DurakError:
            pass
        # A bot that ran out of time here would do so again after each of its forfeits.
        self._warm_for, self._worth_warming = rules, time.monotonic() < deadline
        self._running()
        # At once, since a game may end by killing it.
        self._note_sources()

    def sit(self, game: Game, seat: int, seed: int) -> Seated:
        process, seated = self._process, False

        def answer() -> Answer:
            nonlocal seated
            if not seated:
                process.sit(seat, seed)
                seated = True
            return process.ask(game.view(seat))

        return answer

    def stop(self) -> None:
        self._stopped = True
        self._process.stop()

    def new_sources(self) -> Sources:
        """Those that it has used since the last call."""
        self._note_sources()
        sources, self._sources = self._sources, {}
        return sources

    def _note_sources(self) -> None:
        if self._tracked and self._process.running:
            try:
                read, written = self._process.take_files()
            except FaultError as error:
                raise EntrantError(f"{self.name} {error}", error.traceback) from error
            self._sources |= sources_of(read, self._folder, written)

    def _start(self) -> BotProcess:
        process = BotProcess(self.name, self._folder, self._move_time)
        if self._tracked:
            process.watch_files()
        return process

    def _running(self) -> BotProcess:
        if not self._process.running and not self._stopped:
            self._process = self._start()
            self._warm_for = None
        self._process.load()
        return self._process


def death(name: str, error: FaultError, game: Game) -> EntrantError:
    record = f"The game until then:\n{game.to_record()}"
    return EntrantError(f"{name} {error}", (error.traceback or "") + record)
