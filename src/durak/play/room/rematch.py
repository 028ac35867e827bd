"""Another game, once everyone who played the last and is still at the table has asked for it."""

from ...rules import DurakError
from . import turns
from .messages import GameId
from .state import Person, Room


def ask(room: Room, person: Person, now: float, /, game: GameId = None) -> None:
    """Asks for another game, which is dealt once everyone with a seat has asked.

    Someone without a seat may ask at any time. Asking about a game that has had its rematch
    changes nothing.
    """
    current = room.dealt()
    if game not in (None, current.id):
        return
    if room.playing and person in room.seats:
        # Nobody waits for a newcomer, so the deal may have overtaken their request.
        if person.since_game == current.number and not room.took_part(room.seat_of(person)):
            return
        raise DurakError("game_not_over", "The game is not over yet.")
    if person.away:
        person.away = None
        room.announce("returned", person)
    if not person.wants_rematch:
        person.wants_rematch, person.timeouts_in_a_row = True, 0
        room.announce("rematch", person)
        if room.waiting_since is None:
            room.waiting_since = now
    deal_if_agreed(room, now)


def withdraw_if_last_friend(room: Room, leaving: Person) -> None:
    """Someone who asked their friends for a game has not asked for one against Club."""
    staying = [
        person
        for person in room.people
        if person is not leaving and not person.away
        if person in room.seats or person.lost_since is None
    ]
    if len(staying) == 1:
        staying[0].wants_rematch = False


def deal_if_agreed(room: Room, now: float) -> None:
    if not room.over:
        return
    if not any(person.wants_rematch for person in room.people if not person.away):
        room.waiting_since = None
    elif all(person.wants_rematch or person.away for _, person in room.seated()):
        turns.deal(room, now)
