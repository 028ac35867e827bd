"""A game as the library offers it: dealt, read from text, played and written out."""

import random
from collections.abc import Iterator, Sequence
from typing import Self

from .records import read_record, write_record, write_result
from .rules import (
    STANDARD,
    DurakError,
    Move,
    Referee,
    Rules,
    Start,
    View,
    check_seat,
    deal_world,
    parse_deal,
    parse_position,
    quote,
    start_from_deal,
)
from .rules.display import Row, as_html, as_text, rows_of


class Game(Referee):
    """The referee. It holds hidden cards, so players are given a `view` and never the game."""

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self._players = ("",) * len(start.state.hands)

    @classmethod
    def new(
        cls, seed: int | None = None, rules: Rules | None = None, *, leader: int | None = None
    ) -> Self:
        """A shuffled deal: repeatable with a seed, from the operating system without one."""
        rules = rules or STANDARD
        deal = list(rules.cards)
        (random.SystemRandom() if seed is None else random.Random(seed)).shuffle(deal)
        return cls(start_from_deal(tuple(deal), rules, leader))

    @classmethod
    def from_deal(cls, deal: str, rules: Rules | None = None, *, leader: int | None = None) -> Self:
        """The whole pack: six for seat 0, six for seat 1 and so on, then the deck from the top."""
        rules = rules or STANDARD
        return cls(start_from_deal(parse_deal(deal, rules), rules, leader))

    @classmethod
    def from_position(cls, position: str, rules: Rules | None = None) -> Self:
        """The start of a bout, as in `7s | 8s 9c | 6h | h | 0`."""
        return cls(Start(parse_position(position, rules or STANDARD)))

    @classmethod
    def from_record(cls, record: str | bytes) -> Self:
        """A record's text, or a file's bytes. A RecordError gives the line and the cause."""
        game, players = read_record(record, cls)
        game._players = players
        return game

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> Self:
        """A game that shows that seat this very view, with its unseen cards dealt at random.

        It has the view's history, from a start that leads to it, so `at` and `to_record` work.
        """
        if not isinstance(view, View):
            raise DurakError("bad_view", f"{quote(repr(view))} is not a view.")
        game = cls.resume(*deal_world(view, random.Random(seed)), view.history, view.movers)
        if not view.ply:
            game._given = view
        return game

    @property
    def players(self) -> tuple[str, ...]:
        """The names that a record gave, by seat. An unknown one is empty."""
        return self._players

    def at(self, ply: int) -> Self:
        earlier = super().at(ply)
        earlier._players = self._players
        return earlier

    def to_record(self, players: Sequence[str] | None = None) -> str:
        """The game as text. It names every card, so it is not for a player who is still playing."""
        return write_record(self, players or self._players)

    def __repr__(self) -> str:
        """It names no card, so that a log or a traceback gives none away."""
        stands = write_result(self.outcome) if self.outcome else f"seat {self.to_move} to move"
        return f"<Game of {self.rules.seats} seats at ply {self.ply}: {stands}>"

    def __str__(self) -> str:
        return as_text(self._rows())

    def _repr_html_(self) -> str:
        return as_html(self._rows())

    def _rows(self) -> list[Row]:
        result = [Row("Result", write_result(self.outcome))] if self.outcome else []
        return rows_of(self.view(0), self.state) + result


def choices(game: Game, seat: int) -> Iterator[tuple[View, Move]]:
    """Each move of the seat's that had an alternative, with what the seat knew then."""
    check_seat(seat, game.rules)
    replay = Game(game.start)
    for move in game.history:
        if replay.to_move == seat and len((view := replay.view(seat)).legal_moves) > 1:
            yield view, move
        replay.play(move)
