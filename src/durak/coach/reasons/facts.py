"""A true difference between two moves, before it is put into words."""

from typing import NamedTuple

Params = dict[str, str | int | float]


class Fact(NamedTuple):
    """`weight` is roughly the points that the difference is worth. It only picks among facts."""

    code: str
    params: Params
    weight: float


def fact(code: str, weight: float = 0.0, **params: object) -> Fact:
    """Numbers stay numbers, and cards are put into notation."""
    plain = {name: v if isinstance(v, int | float) else str(v) for name, v in params.items()}
    return Fact(code, plain, weight)
