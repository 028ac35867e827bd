"""A game: its start, the moves so far, and where they have led."""

import random
from typing import Self

from .records import Record, read_record, write_record
from .rules import (
    PACK,
    STANDARD,
    Ended,
    Event,
    IllegalMoveError,
    Move,
    NotationError,
    Outcome,
    Refusal,
    Rules,
    Start,
    State,
    View,
    check_seat,
    legal_moves,
    parse_deal,
    parse_move,
    parse_position,
    play,
    quote,
    start_from_deal,
    view_of,
)


class Game:
    """The referee. It holds hidden cards, so players are given a `view` and never the game."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self.state = start.state
        self.history: tuple[Move, ...] = ()
        self.movers: tuple[int, ...] = ()
        self.players: tuple[str, ...] = ("", "")

    @classmethod
    def new(
        cls, seed: int | None = None, rules: Rules | None = None, *, leader: int | None = None
    ) -> Self:
        """A shuffled deal: repeatable with a seed, from the operating system without one."""
        deal = list(PACK)
        (random.SystemRandom() if seed is None else random.Random(seed)).shuffle(deal)
        return cls(start_from_deal(tuple(deal), rules or STANDARD, leader))

    @classmethod
    def from_deal(cls, deal: str, rules: Rules | None = None, *, leader: int | None = None) -> Self:
        """36 cards: six for seat 0, six for seat 1, then the deck from the top."""
        return cls(start_from_deal(parse_deal(deal), rules or STANDARD, leader))

    @classmethod
    def from_position(cls, position: str, rules: Rules | None = None) -> Self:
        """The start of a bout, as in `7s | 8s 9c | 6h | h | 0`."""
        return cls(Start(parse_position(position, rules or STANDARD)))

    @classmethod
    def from_record(cls, record: str | bytes) -> Self:
        """A record's text, or a file's bytes. A RecordError gives the line and the cause."""
        start, moves, outcome, players = read_record(record)
        game = cls(start)
        game.players = players
        for move in moves:
            game.play(move)
        game.state = game.state._replace(outcome=outcome)
        return game

    @classmethod
    def resume(
        cls, start: Start, state: State, history: tuple[Move, ...], movers: tuple[int, ...]
    ) -> Self:
        """A game from trusted parts, with no replay and so no check that they agree."""
        game = cls(start)
        game.state, game.history, game.movers = state, history, movers
        return game

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def to_move(self) -> int | None:
        return self.state.to_move

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def legal_moves(self) -> tuple[Move, ...]:
        return legal_moves(self.state)

    def view(self, seat: int) -> View:
        check_seat(seat)
        return view_of(self.state, seat, self.start, self.history)

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move for the player to move. A refusal raises ValueError and changes nothing."""
        if not isinstance(move, Move | str):
            raise NotationError("bad_move", f"{quote(repr(move))} is not a move or its text.")
        # Going through the text puts cards laid together into suit order, however they came.
        move = parse_move(str(move))
        seat = self.to_move
        if seat is None:
            raise Refusal("game_over").error(move)
        self.state, events = play(self.state, move)
        self.history += (move,)
        self.movers += (seat,)
        return events

    def resign(self, seat: int) -> tuple[Event, ...]:
        """End the game with this seat the fool."""
        check_seat(seat)
        if self.outcome is not None:
            raise IllegalMoveError("game_over", "Cannot resign. The game is over.")
        outcome = Outcome(seat, "resignation")
        self.state = self.state._replace(outcome=outcome)
        return (Ended(outcome),)

    def to_record(self, players: tuple[str, str] | None = None) -> str:
        """The game as text. It names every card, so it is not for a player who is still playing."""
        return write_record(Record(self.start, self.history, self.outcome, players or self.players))
