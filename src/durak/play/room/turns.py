"""The game in a room: dealing, and the moves of people, of computers and of the clock."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from ...game import Game
from ...players import SEARCHING
from ...rules import Done, DurakError, Event, Move, Outcome, Played, parse_move
from .. import present
from ..commitment import commitment, new_salt
from ..computers import choose, play_computers
from ..fields import MoveText, Ply
from ..host import Searcher
from ..leading import leader_after
from ..messages import Level
from . import asking, onlookers, seating
from .messages import GameId
from .state import ONLOOKERS, STAND_IN, Person, Room, SharedGame

# Every update stores the whole game. Past this, only computers move, so it can still be finished.
MAX_MOVES = 5000
TIMEOUTS_TO_LOSE_SEAT = 2
# A room keeps the endings of so many of its latest games, and as many of each person's own. A page
# takes in a person's earlier games whenever they play another, so only the last is ever missing.
GAMES_KEPT = 20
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
    last, before = room.current, room.seats
    number = last.number + 1 if last else 1
    seating.take_seats(room, number)
    outcome = last.game.outcome if last and room.setup.fool_defends_first else None
    leader = leader_after(_seat_now(room, before, outcome.fool if outcome else None), room.rules)
    game, salt = Game.new(rules=room.rules, leader=leader), new_salt()
    assert game.start.deal
    room.current = SharedGame(
        game,
        id=secrets.token_hex(8),
        number=number,
        salt=salt,
        commitment=commitment(salt, game.start.deal),
        seed=secrets.randbits(30),
    )
    for person in room.people:
        person.wants_rematch = person.gave_up = False
        person.computer_moves, person.stood_in_plies, person.answer = 0, [], None
    for seat, _ in room.seated():
        room.events[seat] += present.opening_events(game, seat)
    if room.unseated():
        room.events[ONLOOKERS] += onlookers.opening_events(game)
    room.waiting_since, room.benched = now, []
    _delay_clock(room, SECONDS_TO_SHOW_DEAL, now)


def move(
    room: Room, person: Person, now: float, /, move: MoveText, ply: Ply, game: GameId = None
) -> None:
    """Makes a move. The same move at the same ply succeeds again, and changes nothing."""
    current, seat = room.dealt(), room.seat_in_game(person)
    played, chosen = current.game, parse_move(move, room.rules.pack)
    same_game = game in (None, current.id)
    if (
        same_game
        and ply < played.ply
        and (played.movers[ply], played.history[ply]) == (seat, chosen)
    ):
        return
    if not same_game or ply != played.ply:
        message = f"The game has moved on: it is at move {played.ply}."
        raise DurakError("stale_move", message, {"ply": played.ply})
    if ply >= MAX_MOVES:
        message = f"People may play at most {MAX_MOVES} moves of a game. Leave, and Club ends it."
        raise DurakError("game_too_long", message, {"limit": MAX_MOVES})
    _play_person(room, seat, chosen, now)


def give_up(room: Room, person: Person, now: float, /, game: GameId = None) -> None:
    """Gives the game up. At three seats or more, Club holds the cards and the others play on."""
    current = room.dealt()
    if game not in (None, current.id) or person.gave_up:
        return
    seat = room.seat_in_game(person)
    if room.over:
        raise DurakError("game_over", "The game is over.")
    if seat in current.game.state.out:
        raise DurakError("already_out", "You are out already, and have no cards to give up.")
    person.gave_up = True
    _count_in(room, person)
    room.announce("gave_up", person)
    if room.rules.seats == 2:
        _report(room, current.game.resign(seat), now)


def deadline(room: Room) -> float | None:
    """When the clock runs out for the person to move."""
    clock = room.setup.clock
    if clock is None or room.to_move is None or room.to_move in room.computers:
        return None
    assert room.waiting_since is not None
    return room.waiting_since + clock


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
    current, seat = room.dealt(), room.to_move
    assert seat is not None
    person = room.person(seat)
    person.timeouts_in_a_row += 1
    room.announce("timeout", person)
    if person.timeouts_in_a_row >= TIMEOUTS_TO_LOSE_SEAT:
        person.away = "timeouts"
        room.announce("away", person)
    _play_computer(room, _quick_move(current, STAND_IN), now)


def needs_search(room: Room) -> bool:
    return room.to_move is not None and room.computers.get(room.to_move) in SEARCHING


def play_on(room: Room, now: float) -> None:
    """Makes the moves that need no wait: answers that are held, and those of quick computers."""
    computers = room.computers
    while (seat := room.to_move) is not None and computers.get(seat) not in SEARCHING:
        current = room.dealt()
        if seat in computers:
            _play_computer(room, _quick_move(current, computers[seat]), now)
        elif current.game.ply < MAX_MOVES and (
            held := asking.next_move(room.person(seat), current.game)
        ):
            _play_person(room, seat, held, now)
            # A page shows several passes at once, but each card in its turn.
            _delay_clock(room, SECONDS_TO_SHOW_MOVE if held.cards else 0, now)
        else:
            break
    if room.abandoned:
        finish(room, now)


def finish(room: Room, now: float) -> None:
    """Club plays every seat to the end, which costs no search."""
    while room.to_move is not None:
        _play_computer(room, _quick_move(room.dealt(), STAND_IN), now)


async def search(searcher: Searcher, room: Room) -> Plan:
    """Leaves the room as it is, since people may change it while the computers think."""
    current = room.dealt()
    events = await play_computers(searcher, current.game.copy(), room.computers, current.seed)
    return Plan(current.id, current.game.ply, [e.move for e in events if isinstance(e, Played)])


def plan_without_search(room: Room) -> Plan:
    """One move by Club, so that a room does not wait for an engine that cannot start."""
    current = room.dealt()
    return Plan(current.id, current.game.ply, [_quick_move(current, STAND_IN)])


def carry_out(room: Room, now: float, *, plan: Plan) -> None:
    """As much of the plan as still holds: another process may be first, or a person be back."""
    current, computers = room.dealt(), room.computers
    if (current.id, current.game.ply) != (plan.game_id, plan.ply):
        return
    for chosen in plan.moves:
        if room.to_move not in computers:
            return
        _play_computer(room, chosen, now)


def endings_kept(room: Room) -> set[int]:
    """The numbers of the games whose endings can still be asked for."""
    number = room.dealt().number
    own = (person.games_played for person in room.people)
    return set(range(max(number - GAMES_KEPT, 0) + 1, number + 1)).union(*own)


def tally(room: Room, fools: Sequence[int], outcome: Outcome) -> None:
    """A game that Club played for a person from start to end is not held against them."""
    for seat, person in enumerate(room.seats):
        worn = outcome.epaulettes if seat == outcome.epaulettes_on else 0
        if person is None:
            room.fools[seat] += seat in fools
            room.epaulettes[seat] += worn
        elif room.took_part(seat):
            person.fools += seat in fools
            person.epaulettes += worn


def _seat_now(room: Room, before: seating.Seats, seat: int | None) -> int | None:
    """Where whoever had that seat in the last game sits in this one."""
    if seat is None or before[seat]:
        return None if seat is None else room.seat_of(before[seat])
    return seat if room.seats[seat : seat + 1] == [None] else None


def _count_in(room: Room, person: Person) -> None:
    """The person has done something of their own in this game."""
    person.timeouts_in_a_row, room.played_at = 0, True
    person.games_played = sorted({*person.games_played, room.dealt().number})[-GAMES_KEPT:]


def _must_pass(game: Game) -> bool:
    return all(isinstance(move, Done) for move in game.legal_moves())


def _quick_move(current: SharedGame, level: Level) -> Move:
    game = current.game
    assert game.to_move is not None
    return choose(level, current.seed + game.ply, game.view(game.to_move))


def _play_person(room: Room, seat: int, chosen: Move, now: float) -> None:
    game = room.dealt().game
    # A page makes a forced pass by itself, so that is no sign that anybody is there.
    is_own = not _must_pass(game)
    happened = game.play(chosen, seat)
    if is_own:
        _count_in(room, room.person(seat))
    _report(room, happened, now)


def _play_computer(room: Room, chosen: Move, now: float) -> None:
    """Makes a computer's move, in a seat of its own or for a person."""
    game = room.dealt().game
    seat = game.to_move
    assert seat is not None
    if person := room.seats[seat]:
        person.computer_moves += 1
        if person.stood_in_plies is not None and not _must_pass(game):
            person.stood_in_plies.append(game.ply)
    _report(room, game.play(chosen), now)
    if person is None or person.away or person.gave_up:
        _delay_clock(room, SECONDS_TO_SHOW_MOVE, now)


def _report(room: Room, happened: Sequence[Event], now: float) -> None:
    """Tells each person what they saw, and starts the wait for the next move."""
    if not any(room.events):
        room.waiting_since = now
    for seat, _ in room.seated():
        room.events[seat] += present.events(happened, seat)
    if room.unseated():
        room.events[ONLOOKERS] += onlookers.events(happened)
    if outcome := room.dealt().game.outcome:
        room.waiting_since = now if any(person.wants_rematch for person in room.people) else None
        tally(room, outcome.fools, outcome)


def _delay_clock(room: Room, seconds: float, now: float) -> None:
    if (clock := room.setup.clock) is not None and room.waiting_since is not None:
        room.waiting_since = min(room.waiting_since + seconds, now + clock / 2)
