"""The game in a room: dealing, and the moves of people, of computers and of the clock."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from ...game import Game
from ...players import SEARCHING
from ...rules import DurakError, Event, Move, Played, parse_move
from .. import present
from ..commitment import commitment, new_salt
from ..computers import choose, play_computers
from ..host import Searcher
from .state import STAND_IN, Room, SharedGame

# Every update stores the whole game. Past this, only computers move, so it can still be finished.
MAX_MOVES = 5000
TIMEOUTS_TO_LOSE_SEAT = 2
# A page shows the deal and the computers' moves at a pace that people can follow. The clock waits
# for that, though never for more than half its length.
SECONDS_TO_SHOW_DEAL = 2.0
SECONDS_TO_SHOW_MOVE = 0.8
# The process that made it a computer's turn has this long to finish before any other tries.
SECONDS_TO_SEARCH = 1.0


class Plan(NamedTuple):
    """The computers' moves from one ply of one game."""

    game_id: str
    ply: int
    moves: Sequence[Move]


def deal(room: Room, now: float) -> None:
    last = room.current
    game, salt = Game.new(rules=room.rules, leader=_leader(room)), new_salt()
    assert game.start.deal
    room.current = SharedGame(
        game,
        id=secrets.token_hex(8),
        number=last.number + 1 if last else 1,
        salt=salt,
        commitment=commitment(salt, game.start.deal),
        seed=secrets.randbits(30),
    )
    for seat, person in room.seated():
        person.wants_rematch, person.computer_moves = False, 0
        room.events[seat] += present.opening_events(game, seat)
    room.waiting_since = now
    _delay_clock(room, SECONDS_TO_SHOW_DEAL, now)


def move(
    room: Room, seat: int, now: float, *, move: str, ply: int, game_id: str | None = None
) -> None:
    """The move that was made at that ply already changes nothing. Any other is stale."""
    current = current_game(room)
    game, chosen = current.game, parse_move(move, room.rules.pack)
    same_game = game_id in (None, current.id)
    if same_game and ply < game.ply and (game.movers[ply], game.history[ply]) == (seat, chosen):
        return
    if not same_game or ply != game.ply:
        message = f"The game has moved on: it is at move {game.ply}."
        raise DurakError("stale_move", message, {"ply": game.ply})
    if ply >= MAX_MOVES:
        message = f"People may play at most {MAX_MOVES} moves of a game. Leave, and Club ends it."
        raise DurakError("game_too_long", message, {"limit": MAX_MOVES})
    _report(room, game.play(chosen, seat), now)
    room.person(seat).timeouts_in_a_row = 0


def deadline(room: Room) -> float | None:
    """When the clock runs out for the person to move."""
    if room.clock is None or room.to_move is None or room.to_move in room.computers:
        return None
    assert room.waiting_since is not None
    return room.waiting_since + room.clock


def due(room: Room) -> float | None:
    """When the room next needs attention that no person will ask for."""
    if needs_search(room):
        assert room.waiting_since is not None
        return room.waiting_since + SECONDS_TO_SEARCH
    return deadline(room)


def run_clock(room: Room, now: float) -> None:
    """If the time has run out, Club makes the move."""
    if (limit := deadline(room)) is None or now < limit:
        return
    current, seat = current_game(room), room.to_move
    assert seat is not None
    person = room.person(seat)
    person.timeouts_in_a_row += 1
    room.announce("timeout", seat)
    if person.timeouts_in_a_row >= TIMEOUTS_TO_LOSE_SEAT:
        person.away = "timeouts"
        room.announce("away", seat)
    else:
        person.computer_moves += 1
    _report(room, current.game.play(_stand_in_move(current)), now)


def needs_search(room: Room) -> bool:
    return room.to_move is not None and room.computers.get(room.to_move) in SEARCHING


async def play_quick_computers(searcher: Searcher, room: Room, now: float) -> None:
    """Those that do not search move in the update that made it their turn."""
    quick = {seat: level for seat, level in room.computers.items() if level not in SEARCHING}
    if (current := room.current) and room.to_move in quick:
        _report(room, await play_computers(searcher, current.game, quick, current.seed), now)


async def search(searcher: Searcher, room: Room) -> Plan:
    """Leaves the room as it is, since people may change it while the computers think."""
    current = current_game(room)
    events = await play_computers(searcher, current.game.copy(), room.computers, current.seed)
    return Plan(current.id, current.game.ply, [e.move for e in events if isinstance(e, Played)])


def plan_without_search(room: Room) -> Plan:
    """One move by Club, so that a table does not wait for an engine that cannot start."""
    current = current_game(room)
    return Plan(current.id, current.game.ply, [_stand_in_move(current)])


def carry_out(room: Room, now: float, *, plan: Plan) -> None:
    """As much of the plan as still holds: another process may be first, or a person be back."""
    current, computers = current_game(room), room.computers
    if (current.id, current.game.ply) != (plan.game_id, plan.ply):
        return
    for chosen in plan.moves:
        if room.to_move not in computers:
            return
        _report(room, current.game.play(chosen), now)


def current_game(room: Room) -> SharedGame:
    if room.current is None:
        raise DurakError("not_started", "The host has not started the game yet.")
    return room.current


def _stand_in_move(current: SharedGame) -> Move:
    game = current.game
    assert game.to_move is not None
    return choose(STAND_IN, current.seed + game.ply, game.view(game.to_move))


def _report(room: Room, happened: Sequence[Event], now: float) -> None:
    """Tells each person what their seat saw, and starts the wait for the next move."""
    if not any(room.events):
        room.waiting_since = now
    for seat, _ in room.seated():
        room.events[seat] += present.events(happened, seat)
    computers = room.computers
    for event in happened:
        if isinstance(event, Played) and event.seat in computers:
            _delay_clock(room, SECONDS_TO_SHOW_MOVE, now)
            if person := room.people[event.seat]:
                person.computer_moves += 1
    if outcome := current_game(room).game.outcome:
        room.waiting_since = None
        for fool in outcome.fools:
            room.fools[fool] += 1


def _delay_clock(room: Room, seconds: float, now: float) -> None:
    if room.clock is not None and room.waiting_since is not None:
        room.waiting_since = min(room.waiting_since + seconds, now + room.clock / 2)


def _leader(room: Room) -> int | None:
    outcome = room.current.game.outcome if room.current else None
    if not room.fool_defends_first or outcome is None or outcome.fool is None:
        return None
    return (outcome.fool - 1) % room.rules.seats
