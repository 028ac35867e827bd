"""One person's game against computers: everything that a token holds."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..game import Game, choices
from ..rules import SENTENCES, DurakError, Event, View
from .commitment import commitment, new_salt
from .computers import computer_name


@dataclass(slots=True)
class SoloGame:
    game: Game
    seat: int
    level: str
    id: str
    # Drawn apart from the deal, so that the computers' choices can tell nothing about it.
    seed: int
    scored: bool
    assisted: bool = False
    salt: str | None = None
    commitment: str | None = None
    # Whether any move of the player's had an alternative. Finding out again would take a replay.
    has_chosen: bool = False
    names: Sequence[str] | None = None
    # The date, for a deal of the day.
    daily: str | None = None

    @classmethod
    def begin(
        cls,
        game: Game,
        level: str,
        *,
        seat: int = 0,
        scored: bool,
        names: Sequence[str] | None = None,
    ) -> Self:
        solo = cls(game, seat, level, secrets.token_hex(8), secrets.randbits(30), scored)
        solo.has_chosen, solo.names = has_chosen(game, seat), names
        if scored and game.start.deal:
            solo.salt = new_salt()
            solo.commitment = commitment(solo.salt, game.start.deal)
        return solo

    @property
    def computers(self) -> dict[int, str]:
        """The level of each seat but the player's."""
        return {seat: self.level for seat in self._seats if seat != self.seat}

    @property
    def players(self) -> Sequence[str]:
        """The names for the record."""
        return self.names or [self._usual_name(seat) for seat in self._seats]

    def play(self, move: str) -> tuple[Event, ...]:
        chosen = self.has_chosen or len(self.game.legal_moves()) > 1
        events = self.game.play(move, self.seat)
        self.has_chosen = chosen
        return events

    def undo(self, *, to_choice: bool) -> Self:
        """Return to just before the player's last move, or the last that had an alternative."""
        check_unfinished(self.game)
        if to_choice:
            plies = [view.ply for view, _ in choices(self.game, self.seat)]
        else:
            plies = [ply for ply, mover in enumerate(self.game.movers) if mover == self.seat]
        if not plies:
            what = "choice" if to_choice else "move"
            raise DurakError("nothing_to_take_back", f"You have made no {what} yet.")
        self.game = self.game.at(plies[-1])
        self.assisted, self.has_chosen = True, has_chosen(self.game, self.seat)
        return self

    @property
    def _seats(self) -> range:
        return range(self.game.rules.seats)

    def _usual_name(self, seat: int) -> str:
        return "Player" if seat == self.seat else computer_name(self.level, seat, self.game.rules)


def has_chosen(game: Game, seat: int) -> bool:
    return next(choices(game, seat), None) is not None


def check_unfinished(game: Game | View) -> int:
    """The seat to move."""
    if game.to_move is None:
        raise DurakError("game_over", SENTENCES["game_over"])
    return game.to_move
