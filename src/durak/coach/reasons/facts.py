"""A true difference between two moves, before it is put into words."""

from typing import NamedTuple

Params = dict[str, str | int | float]


class Fact(NamedTuple):
    """`weight` is roughly the share of the gap between the moves that it explains."""

    code: str
    params: Params
    weight: float


def fact(code: str, weight: float = 0.0, **params: object) -> Fact:
    return Fact(code, {name: _plain(value) for name, value in params.items()}, weight)


def _plain(value: object) -> str | int:
    """Numbers stay numbers, and cards are put into notation. Several are given as a list."""
    if isinstance(value, list):
        return "+".join(map(str, sorted(value)))
    return value if isinstance(value, int) else str(value)


def tenths(share: float) -> int:
    """No sample shows that a thing is certain, or impossible."""
    return min(max(round(10 * share), 1), 9)
