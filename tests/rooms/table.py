"""A room with no store: each change goes through a snapshot, as it would through a database."""

from pathlib import Path

import pytest

from durak import DurakError, Game, Rules
from durak.play.room import absence, hosting, keys, lobby, present, rematch, snapshot, turns
from durak.play.room.state import Setup

SAMPLES = Path(__file__).parents[1] / "data" / "rooms"
NAMES = (
    "Anna",
    "Boris",
    "Vera",
    "Gleb",
    "Dasha",
    "Egor",
    "Zhenya",
    "Zoya",
    "Ilya",
    "Katya",
    "Lev",
    "Masha",
)


async def code_of(awaitable):
    with pytest.raises(DurakError) as raised:
        await awaitable
    return raised.value.code


def who(room, seat):
    """A person, by their seat or their name. None is someone who has only the link."""
    if isinstance(seat, str):
        return next(person for person in room.people if person.name == seat)
    return None if seat is None else room.person(seat)


class FirstMove:
    """Stands in for the engine."""

    def __init__(self, client=""):
        pass

    async def search(self, job, rules, priority):
        return job.args[-1].legal_moves[0]


class Table:
    def __init__(self, people=2, clock=None, rules=None, **options):
        self.now = 1000.0
        self.room = lobby.new_room(Setup(rules or Rules(), clock, **options))
        self.keys = [self.sit(name, wait=True) for name in NAMES[:people]]

    def change(self, change, **arguments):
        before = snapshot.load(stored := snapshot.dump(self.room))
        room = before.copy()
        room.begin_update()
        result = change(room, now=self.now, **arguments)
        turns.play_on(room, self.now)
        assert snapshot.dump(before) == stored, "A copy shares something with its room."
        if room.changed:
            self.room = room
        else:
            # What leaves no notice or event is never stored, so it must have changed nothing.
            room.update, room.events = self.room.update, self.room.events
            room.notices, room.answered = self.room.notices, self.room.answered
            assert snapshot.dump(room) == snapshot.dump(self.room)
        return result

    def sit(self, name, attempt=None, **options):
        return self.change(lobby.sit, name=name, attempt=attempt, **options)

    def id_of(self, name):
        return who(self.room, name).id

    def act(self, seat, action, /, **arguments):
        self.change(lambda room, now: action(room, who(room, seat), now, **arguments))
        return self

    def refusal(self, seat, action, /, **arguments):
        with pytest.raises(DurakError) as raised:
            self.act(seat, action, **arguments)
        return raised.value.code

    def start(self, position=None, level="club"):
        """With a position, that takes the place of the deal. Seat 0 must lead it."""
        self.act(self.room.host.name, hosting.start, level=level)
        if position:
            self.room.current.game = Game.from_position(position, self.room.rules)
        return self

    def move(self, move=None):
        game = self.room.current.game
        chosen = move or str(game.legal_moves()[0])
        return self.act(game.to_move, turns.move, move=chosen, ply=game.ply)

    def play_out(self):
        while not self.room.over:
            self.move()
        return self

    def time_out(self):
        self.now = turns.deadline(self.room)
        self.change(turns.run_clock)

    def key_hash(self, person):
        return keys.hash_key(self.keys[person])

    def seen(self, seat=0):
        return present.update(self.room, who(self.room, seat), continues=True)

    def players(self, field):
        return [player and player[field] for player in self.seen()["players"]]

    def coming(self):
        """The names in the next game's seats."""
        people = map(self.room.with_id, self.seen(None)["next"]["seats"])
        return [person and person.name for person in people]

    def lose(self, name):
        self.change(absence.lose_connection, key_hash=who(self.room, name).key_hash)
        return self

    def end(self, fool):
        """Ends the game, in which everyone has played, with the person of that name the fool."""

        def end(room, now):
            for _, person in room.seated():
                turns._count_in(room, person)
            turns._report(room, room.current.game.resign(room.seat_of(who(room, fool))), now)

        self.change(end)
        return self

    def again(self):
        for _, person in list(self.room.seated()):
            if not person.away:
                self.act(person.name, rematch.ask)
        return self

    @property
    def notices(self):
        return [(notice["type"], notice["seat"]) for notice in self.room.notices]
