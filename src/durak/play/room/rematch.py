"""Another game at the same seats, once everyone who is still at the table has asked for it."""

from ...rules import DurakError
from . import turns
from .messages import GameId
from .state import Room


def ask(room: Room, seat: int, now: float, /, game: GameId = None) -> None:
    """Asks for another game, which is dealt once everyone at the table has asked.

    Asking about a game that has had its rematch changes nothing.
    """
    person = room.person(seat)
    if game not in (None, turns.current_game(room).id) or person.wants_rematch:
        return
    if not room.over:
        raise DurakError("game_not_over", "The game is not over yet.")
    if person.away:
        person.away = None
        room.announce("returned", seat)
    person.wants_rematch, person.timeouts_in_a_row = True, 0
    room.announce("rematch", seat)
    if room.waiting_since is None:
        room.waiting_since = now
    deal_if_agreed(room, now)


def withdraw_if_last_friend(room: Room, leaving: int) -> None:
    """Someone who asked their friends for a game has not asked for one against Club."""
    staying = [person for seat, person in room.seated() if seat != leaving and not person.away]
    if len(staying) == 1:
        staying[0].wants_rematch = False


def deal_if_agreed(room: Room, now: float) -> None:
    if not room.over:
        return
    answers = [person.wants_rematch for _, person in room.seated() if not person.away]
    if not any(answers):
        room.waiting_since = None
    elif all(answers):
        turns.deal(room, now)
