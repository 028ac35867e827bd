"""What the coach returns, as plain JSON."""

from typing import Any

from ..rules import Card, Move


class Result:
    def to_dict(self) -> dict[str, Any]:
        """The fields, with cards and moves in notation."""
        return {name: _plain(value) for name, value in vars(self).items()}


def _plain(value: object) -> object:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Card | Move):
        return str(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value
