"""The deal of the day. All of it follows from the date, so every server and device agrees."""

import datetime
import hashlib
from functools import partial
from typing import Annotated, TypedDict

from ..game import Game
from ..players import Level
from ..rules import PACK, STANDARD, start_from_deal
from . import messages, present
from .computers import computer_name, play_computers
from .games import first_reply
from .host import Host, Priority
from .requests import wrong_request
from .solo import SoloGame

# From Monday.
OPPONENTS: tuple[Level, ...] = (
    "beginner",
    "amateur",
    "club",
    "regular",
    "veteran",
    "expert",
    "candidate",
)
# Master's whole game takes about as long as the deepest analyses of a few positions.
MASTERS_COST = 8


class MastersGame(TypedDict):
    """Master played seat 0."""

    outcome: messages.Outcome
    hand_sizes: Annotated[list[int], "At the end."]
    record: str


async def deal(
    host: Host,
    /,
    date: datetime.date,
    *,
    again: Annotated[bool, "The player has seen this deal before, so it is assisted."] = False,
) -> messages.Reply:
    """Deals a day's game. Everyone gets the same cards, and the same replies to the same moves."""
    solo = _solo(date)
    solo.assisted = again
    return await first_reply(host, solo)


async def masters_game(
    host: Host,
    /,
    date: datetime.date,
    record: Annotated[str, "Of a game from that deal, so that the reply shows no new card."],
) -> MastersGame:
    """Has Master play a day's deal from the player's seat, against the same opponent."""
    host.charge(MASTERS_COST)
    solo, played = _solo(date), await host.replay(partial(Game.from_record, record), Priority.STUDY)
    game, levels = solo.game, {solo.seat: "master"} | solo.computers
    if played.start.deal != game.start.deal:
        raise wrong_request("is not of that day's deal", "record")
    await play_computers(host, game, levels, solo.seed, priority=Priority.STUDY)
    outcome = present.outcome(game.outcome)
    assert outcome
    return {
        "outcome": outcome,
        "hand_sizes": list(map(len, game.state.hands)),
        "record": game.to_record([computer_name(levels[s], s, STANDARD) for s in sorted(levels)]),
    }


def _solo(date: datetime.date) -> SoloGame:
    # Python does not promise that `random.shuffle` gives the same order in every version.
    cards = sorted(PACK, key=lambda card: _number(date, str(card)))
    game = Game(start_from_deal(tuple(cards), STANDARD))
    solo = SoloGame.begin(game, OPPONENTS[date.weekday()], scored=True)
    solo.daily, solo.seed = date.isoformat(), _number(date, "seed") % 2**30
    return solo


def _number(date: datetime.date, label: str) -> int:
    return int.from_bytes(hashlib.sha256(f"durak {date} {label}".encode()).digest())
