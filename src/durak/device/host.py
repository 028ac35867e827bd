"""The host of `play` in a browser's worker, which js/device/worker.js drives a step at a time.

A request pauses before each search and says what it needs. The page then fetches any files that
are missing and decides when to go on, so a download delays a deal but never deals it again.
"""

import json
import traceback
from collections.abc import Callable, Generator
from dataclasses import asdict, dataclass
from typing import Self, TypeVar

from ..play.answers import FAULT, Answer
from ..play.host import Priority
from ..play.operations import answer
from ..rules import Move, Rules, View
from . import host_tokens

T = TypeVar("T")


@dataclass(frozen=True)
class Pause:
    """Awaited for these stages of the site's files. Study also waits for every move."""

    stages: tuple[str, ...]
    study: bool = False

    def __await__(self) -> Generator[Self, None, None]:
        yield self


class DeviceHost:
    bot = None
    seal = staticmethod(host_tokens.seal)
    unseal = staticmethod(host_tokens.unseal)

    async def ask_bot(self, view: View, seed: int) -> Move:
        raise NotImplementedError("No bot runs on a device.")

    def engine_ready(self) -> bool:
        """A search that has to wait for the engine says so itself."""
        return True

    def charge(self, cost: int) -> None:
        """The device serves only its owner, so nothing is rationed."""

    async def search(self, job: Callable[[], T], rules: Rules, priority: Priority) -> T:
        weights = "transfer" if rules.transfer else "standard"
        await Pause(("engine", "beliefs", "tables", weights), study=priority is Priority.STUDY)
        return job()

    async def replay(self, job: Callable[[], T], priority: Priority) -> T:
        try:
            return job()
        except ModuleNotFoundError:
            # Only a record that arrives as a file needs the means to guess an encoding.
            await Pause(("files",))
            return job()


async def _warm_up(house_rules: str) -> Answer:
    """A worker's first search also unpacks the engine and imports NumPy, which this does ahead."""
    from ..engine import warm_up

    rules = Rules(**json.loads(house_rules))
    await DeviceHost().search(lambda: warm_up(rules), rules, Priority.MOVE)
    return Answer(200, "{}")


class Request:
    def __init__(self, name: str, body: str) -> None:
        self._work = (
            _warm_up(body) if name == "warm-up" else answer(DeviceHost(), name, body.encode())
        )

    def step(self) -> str:
        """Works until the next pause or the answer, and gives the fields of either as JSON."""
        try:
            return json.dumps(asdict(self._work.send(None)))
        except StopIteration as end:
            return json.dumps(end.value._asdict())
        except Exception:
            traceback.print_exc()
            return json.dumps(FAULT._asdict())
