"""The lessons in order. docs/course.md says how well each piece of advice holds."""

from typing import Literal, NamedTuple

from ...rules import STANDARD, Rules
from . import attack, defence, endings
from .advice import Advice

LessonName = Literal[
    "lead",
    "throw_in",
    "trumps",
    "take",
    "pairs",
    "ranks",
    "remember",
    "face_up",
    "counting",
    "last_bouts",
    "transfer",
    "partner",
]


class Lesson(NamedTuple):
    """One idea. Its positions take its pieces of `advice` in turn.

    If it `counts`, the player has to work out the other hand, which is otherwise shown once the
    deck is gone.
    """

    advice: tuple[Advice, ...]
    rules: Rules = STANDARD
    counts: bool = False


LESSONS: dict[LessonName, Lesson] = {
    "lead": Lesson((attack.lead_low, attack.lead_plain)),
    "throw_in": Lesson((attack.throw_low, attack.hold_back)),
    "trumps": Lesson((defence.beat_plain, defence.trump_low, defence.take_to_save)),
    "take": Lesson((defence.take_to_save, defence.beat_cheaply, endings.stop_saving)),
    "pairs": Lesson((endings.lead_pair, defence.keep_pair)),
    "ranks": Lesson((defence.same_rank, defence.spent_rank)),
    "remember": Lesson((defence.avoid_known, endings.lead_past_known)),
    "face_up": Lesson((attack.throw_for_face_up, attack.lead_for_face_up)),
    "counting": Lesson((endings.top_trump, endings.no_trumps_left), counts=True),
    "last_bouts": Lesson((endings.last_card, endings.winners_first)),
    "transfer": Lesson((defence.transfer_plain, defence.spare_transfer), Rules(transfer=True)),
    "partner": Lesson((attack.join_partner, attack.lead_for_partner), Rules(seats=4, teams=True)),
}
# Only these pieces' positions come with what was picked up earlier.
REMEMBERING = defence.avoid_known, endings.lead_past_known, attack.lead_for_partner
