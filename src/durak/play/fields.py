"""The kinds of field that requests have, with their bounds. An annotation's text describes it."""

from typing import Annotated, Literal, NamedTuple

MAX_NAME_LENGTH = 40


class Bounds(NamedTuple):
    """On a number, or on the length of a text or a list. A text may have a pattern too."""

    least: int | None = None
    most: int | None = None
    pattern: str | None = None


Seat = Literal[0, 1, 2, 3, 4, 5]
Token = Annotated[str, "From the last reply."]
Notation = Annotated[str, Bounds(most=40)]
MoveText = Annotated[Notation, "Such as 7s, 9s/7s or take."]
Ply = Annotated[int, Bounds(least=0), "A number of moves from the start."]
Name = Annotated[str, Bounds(most=MAX_NAME_LENGTH)]
