"""The one bot that the command line named, as an opponent in the page."""

import contextlib
import logging
from pathlib import Path

from durak.arena.bot_process import BotProcess, names_a_bot
from durak.arena.errors import EntrantError, Fault, FaultError, printable_lines
from durak.rules import DurakError, Move, View, parse_move, quote
from durak.web.jobs.queue import ThreadQueue
from durak.web.settings import BotSettings

log = logging.getLogger("uvicorn.error")

# The bot's own words may name its cards, so only the terminal gets them.
SENTENCES: dict[Fault, str] = {
    "raised": "{bot} raised an exception.",
    "illegal": "{bot} chose an illegal move.",
    "timed_out": "{bot} took too long over its move.",
    "died": "{bot} crashed.",
}


def check_bot(name: str) -> None:
    """Raises EntrantError unless it can be imported."""
    if not names_a_bot(name):
        raise EntrantError(f"Name the bot as module:Class, such as mybot:Thrifty, not {name!r}.")
    process = BotProcess(name, Path.cwd())
    try:
        process.load()
    finally:
        process.stop()


class BotRunner:
    """`choose` is a job for `queue`, which runs one at a time."""

    def __init__(self, settings: BotSettings) -> None:
        self.name, self._move_time = settings
        self.queue = ThreadQueue(1)
        self._process: BotProcess | None = None

    def choose(self, view: View, seed: int) -> Move:
        """After a failure the bot is imported again, so its author can mend it and play on."""
        try:
            return self._choose(view, seed)
        except EntrantError as error:
            raise self._failed("raised", str(error), error.details) from None
        except FaultError as error:
            details = f"Its view:\n{view}\n{error.traceback or ''}"
            raise self._failed(error.fault, f"{self.name} {error}", details) from None

    async def aclose(self) -> None:
        await self.queue.aclose()
        self._stop()

    def _choose(self, view: View, seed: int) -> Move:
        if self._process is None:
            self._process = BotProcess(self.name, Path.cwd(), self._move_time)
        process = self._process
        process.load()
        process.sit(view.seat, seed)
        return _legal(process.ask(view).move, view)

    def _failed(self, fault: Fault, message: str, details: str | None) -> DurakError:
        self._stop()
        log.error("%s", printable_lines(f"{message}\n{details or ''}"))
        sentence = f"{SENTENCES[fault].format(bot=self.name)} The server's terminal says more."
        return DurakError(f"bot_{fault}", sentence, {"bot": self.name})

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.stop()


def _legal(text: str, view: View) -> Move:
    with contextlib.suppress(DurakError):
        if (move := parse_move(text, view.rules.pack)) in view.legal_moves:
            return move
    legal = " ".join(map(str, view.legal_moves))
    raise FaultError("illegal", f"played illegally. {quote(text)} is not one of: {legal}")
