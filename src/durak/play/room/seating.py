"""Who sits where in the next game, when there are more people than seats or fewer."""

from .state import Person, Room

Seats = list[Person | None]


def lineup(room: Room) -> Seats:
    """The next game's seats as things stand, which is only known while no game is being played."""
    chosen = room.next_seats
    ids = [person.id if person else None for person in room.seats] if chosen is None else chosen
    seats = _resized(room, [room.with_id(number) for number in ids])
    free = [seat for seat, person in enumerate(seats) if person is None or person.away]
    free.sort(key=lambda seat: _reluctance(seats[seat]))
    queue = room.unseated()
    if chosen is None and room.over:
        # One player stays, or the same people would always meet.
        playing = [person for person in _giving_way(room, seats) if not person.away]
        free += map(seats.index, playing[: len(seats) - 1])
    else:
        # Someone may have been put out of their seat for a friend who has since gone.
        queue += [person for person in room.people if person in room.seats]
    ready = [person for person in queue if person not in seats and _is_ready(room, person)]
    for seat, person in zip(free, ready, strict=False):
        seats[seat] = person
    return seats


def take_seats(room: Room, game: int) -> None:
    """Makes the host's choices and the line-up the room's own, for the game of that number."""
    # Those whom the host has benched play after all if nobody else is there to.
    if not any(person and not person.away for person in lineup(room)):
        room.benched = []
    seats, before = lineup(room), room.seats
    for person in room.people:
        if (person in seats) != (person in before):
            person.since_game = game
    # A computer's tally lasts for as long as it keeps its seat at a table of the same size.
    same = [len(seats) == len(before) and not (new or before[at]) for at, new in enumerate(seats)]
    room.fools = [room.fools[seat] if kept else 0 for seat, kept in enumerate(same)]
    room.epaulettes = [room.epaulettes[seat] if kept else 0 for seat, kept in enumerate(same)]
    room.setup, room.seats = room.coming_setup, seats
    room.next_setup = room.next_seats = None
    room.clear_events()


def settle_lobby(room: Room) -> None:
    """Before the first deal there is no last game to show, so a change takes effect at once."""
    if room.current is None:
        before = room.seats
        take_seats(room, game=0)
        for seat, person in room.seated():
            if person.id != room.update and before[seat : seat + 1] != [person]:
                room.announce("moved", person)


def _is_ready(room: Room, person: Person) -> bool:
    """Coming to the table asks for a game, for as long as the person stays connected."""
    is_there = room.current is None or person.lost_since is None or person.wants_rematch
    return is_there and not person.away and person.id not in room.benched


def _reluctance(holder: Person | None) -> int:
    """A seat that was left is given first, then a computer's, and last one that may be wanted."""
    return 1 if holder is None else 0 if holder.away == "left" else 2


def _giving_way(room: Room, seats: Seats) -> list[Person]:
    """The absent go first, then the fools, then whoever has sat longest or went out last."""
    game = room.current and room.current.game
    fools = game.outcome.fools if game and game.outcome else ()
    out = game.state.out if game else ()

    def rank(person: Person) -> tuple[bool, bool, int, int, int]:
        seat = room.seat_of(person)
        place = out.index(seat) if seat is not None and seat in out else len(out)
        return not person.away, seat not in fools, person.since_game, -place, -person.id

    return sorted(filter(None, seats), key=rank)


def _resized(room: Room, seats: Seats) -> Seats:
    """A table that shrinks loses its computers first, and people keep their order round it."""
    wanted = room.coming_setup.rules.seats
    while len(seats) > wanted:
        empty = [seat for seat, person in enumerate(seats) if person is None]
        del seats[empty[-1] if empty else seats.index(_giving_way(room, seats)[0])]
    return seats + [None] * (wanted - len(seats))
