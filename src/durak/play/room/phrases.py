"""Set phrases. They travel as codes, so that each reader sees them in their own language."""

import math

from ...rules import DurakError
from .messages import Phrase
from .state import Person, Room

MAX_PHRASES = 5
IN_SECONDS = 30


def say(room: Room, person: Person, now: float, /, phrase: Phrase) -> None:
    """Says a set phrase to the table."""
    recent = [time for time in person.phrase_times if time > now - IN_SECONDS]
    if len(recent) >= MAX_PHRASES:
        message = f"A player may say {MAX_PHRASES} phrases in {IN_SECONDS} seconds."
        details = {"limit": MAX_PHRASES, "seconds": math.ceil(recent[0] + IN_SECONDS - now)}
        raise DurakError("too_many_phrases", message, details)
    person.phrase_times = [*recent, now]
    room.announce("phrase", person, phrase)
