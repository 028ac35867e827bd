"""A table's standings and its latest games."""

from collections.abc import Iterable, Iterator

from ..play import present
from ..play.room import messages, snapshot
from ..play.room.state import Person, Room


def standing_of(room: Room, person: Person) -> messages.Standing:
    """As far as the room itself knows, which is only the person's latest games."""
    unfinished = room.playing and room.took_part(room.seat_of(person))
    return {
        "id": person.id,
        "name": person.name,
        "games": len(person.games_played) - unfinished,
        "fools": person.fools,
        "epaulettes": person.epaulettes,
    }


def table_of(
    room: Room, stored: Iterable[messages.Standing], endings: list[tuple[float | None, str]]
) -> messages.Standings:
    # The store knows nothing of games that ended before it kept standings.
    known = [*(standing_of(room, person) for person in room.people), *stored]
    played = [each for each in {each["id"]: each for each in known}.values() if each["games"]]
    played.sort(key=lambda each: (each["fools"] / each["games"], -each["games"], each["id"]))
    return {"standings": played, "games": list(_past_games(reversed(endings)))}


def _past_games(endings: Iterable[tuple[float | None, str]]) -> Iterator[messages.PastGame]:
    for ended_at, text in endings:
        room = snapshot.load_if_whole(text)
        if room and room.current and (outcome := present.outcome(room.current.game.outcome)):
            yield {
                "number": room.current.number,
                "ended_at": ended_at,
                "rules": room.rules,
                "names": [
                    person.name if person and room.took_part(seat) else None
                    for seat, person in enumerate(room.seats)
                ],
                "outcome": outcome,
            }
