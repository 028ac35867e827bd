"""The computers' turns, at any table."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from ..game import Game
from ..players import SEARCHING, player
from ..rules import Event, Move, Rules, View
from .host import Priority, Searcher


async def play_computers(
    host: Searcher,
    game: Game,
    levels: Mapping[int, str],
    seed: int,
    ask_bot: Callable[[View, int], Awaitable[Move]] | None = None,
    *,
    priority: Priority = Priority.MOVE,
) -> list[Event]:
    """Play on for as long as the seat to move is one of `levels`. `ask_bot` plays them, if given.

    Each search is a job of its own, so that a long run of them holds no worker for long.
    """
    events: list[Event] = []
    while (seat := game.to_move) is not None and seat in levels:
        view = game.view(seat)
        # The same game at the same ply gets the same move, so a retry repeats exactly.
        choice = partial(choose, levels[seat], seed + game.ply, view)
        if ask_bot:
            move = await ask_bot(view, seed + game.ply)
        elif len(view.legal_moves) == 1:
            move = view.legal_moves[0]
        elif levels[seat] in SEARCHING:
            move = await host.search(choice, game.rules, priority)
        else:
            move = choice()
        events += game.play(move, seat)
    return events


def is_bot(level: str) -> bool:
    """A game against a bot has its `module:Class` for a level. Nothing is imported by that name."""
    return ":" in level


def computer_name(level: str, seat: int, rules: Rules) -> str:
    """For a record. Where there may be several computers, each has its seat's number."""
    return (level if is_bot(level) else level.title()) + (f" {seat}" if rules.seats > 2 else "")


def choose(level: str, seed: int, view: View) -> Move:
    """A new player for each move: it has one seat's view, and no memory of another's."""
    return player(level, seed).choose(view)
