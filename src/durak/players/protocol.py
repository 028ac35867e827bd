"""What a player is."""

from typing import Protocol

from ..rules import DurakError, Move, View


class Player(Protocol):
    """Built as `Class(seed=...)`. One object may serve any number of games, from either seat."""

    def choose(self, view: View) -> Move: ...


def moves_of(view: View) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise DurakError("not_to_move", f"Seat {view.seat} is not to move.")
    return view.legal_moves
