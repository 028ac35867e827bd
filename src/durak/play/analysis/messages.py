"""What the analysis board is answered. The player is always seat 0."""

from typing import Annotated, TypedDict

from ...rules import Rules
from ..messages import InSight, Outcome, Refusal


class Situation(InSight):
    """What seat 0 knows of a position. `discard` has only the cards that are remembered."""

    text: Annotated[str | None, "The situation in standard form. Null once the game is over."]
    link: Annotated[str | None, "What follows #analysis= in a link to it."]
    rules: Rules
    hand: list[str]
    trump: str
    hand_sizes: list[int]
    known: Annotated[list[list[str]], "By seat: cards that everyone has seen in that hand."]
    certain: Annotated[list[list[str]], "By seat: cards that it must hold, seen or deduced."]
    forgotten: Annotated[int, "How many discards are not named."]
    chair: Annotated[int, "The attacker, or with teams the chair that the attacker plays."]
    leader: Annotated[int, "The seat that led this bout."]
    moves: Annotated[list[str], "Every move that the seat to move can have, for all that is known."]
    can_rank: Annotated[bool, "Whether the whole hand of the seat to move is known."]
    doubts: Annotated[list[Refusal], "Signs of a miscount, each with its field, seat and count."]
    outcome: Outcome | None


class SituationStep(TypedDict):
    move: str
    mover: int
    drawn: Annotated[list[str], "The cards that seat 0 drew face down after this move."]
    could_draw: Annotated[list[str], "The cards that those may have been. Empty if it drew none."]
    situation: Situation


class SituationSteps(TypedDict):
    steps: list[SituationStep]


class Guess(TypedDict):
    move: str
