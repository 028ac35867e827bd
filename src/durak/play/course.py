"""The course's positions. Each comes with every move's answer, and `review/line` shows a line."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, TypedDict

from ..coach import could_hold
from ..coach.course import exercises
from ..coach.course.lessons import LESSONS, LessonName
from ..rules import Card
from . import present
from .fields import Bounds
from .host import Host, Priority
from .messages import View


class Exercise(TypedDict):
    advice: Annotated[str, "The piece of advice that decides this position."]
    record: Annotated[str, "The cards that the player cannot see lie at random in it."]
    ply: int
    view: View
    hands: Annotated[list[list[str | None]], "As they are shown. Null is a card face down."]
    move: Annotated[str, "The advised move."]
    instead: Annotated[str, "The move that the advice warns against."]
    named: Annotated[dict[str, str], "The cards that the advice speaks of, by their parts."]
    gone: Annotated[list[str], "The discards that the advice counts."]
    answers: Annotated[Sequence[exercises.Answer], "Every legal move, best first."]


async def exercise(
    host: Host,
    /,
    lesson: LessonName,
    number: Annotated[int, Bounds(0, 2**53), "Which position of that lesson."] = 0,
) -> Exercise:
    """Gives a position in which the lesson's idea decides. It is the same for everyone."""
    find = partial(exercises.exercise, lesson, number)
    found = await host.search(find, LESSONS[lesson].rules, Priority.STUDY)
    game, choice = found.game(), found.choice
    view = game.view(game.state.turn)
    is_open = not view.deck_size and view.rules.seats == 2 and not LESSONS[lesson].counts
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        others = could_hold(view, seat) if is_open else view.known[seat]
        shown = present.notation(view.hand if seat == view.seat else others)
        hands.append([*shown, *[None] * (size - len(shown))])
    return {
        "advice": found.advice,
        "record": found.record,
        "ply": game.ply,
        "view": present.view(game, view.seat),
        "hands": hands,
        "move": str(choice.move),
        "instead": str(choice.instead),
        "named": {
            part: str(cards) if isinstance(cards, Card) else "+".join(map(str, cards))
            for part, cards in choice.named.items()
        },
        "gone": present.notation(choice.gone),
        "answers": found.answers,
    }
