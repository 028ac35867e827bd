"""A start, the moves since, and where they have led. A move costs the same however many precede."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from .errors import DurakError, IllegalMoveError, NotationError, quote
from .events import Ended, Event, Played
from .legality import legal_moves
from .live import LiveState
from .moves import Move
from .notation import parse_move
from .options import Rules
from .outcome import Outcome, draw, loss
from .play import make_move
from .refusals import Refusal, refusal
from .repetition import Repetitions, can_repeat, progress
from .seats import check_seat
from .start import Start
from .state import State
from .view import Opening, View, opening_of, view_of

_MOVE_OR_TEXT = Move | str


class Checkpoint(NamedTuple):
    """The start of a bout before which no bout can recur, and the number of moves before it."""

    ply: int
    state: State


class Referee:
    """Holds the hidden cards, and changes only through `play` and `resign`."""

    _state: LiveState
    # The legal moves, once they have been listed for this state.
    _legal: tuple[Move, ...]
    # The last checkpoint that was asked for, and the ply of the true one.
    _checkpoint: Checkpoint
    _checkpoint_ply: int
    _repetitions: Repetitions

    def __init__(self, start: Start) -> None:
        self._start = start
        self._openings: dict[int, Opening] = {}
        # A seat's view of the start, if it knew less of it than the referee would show.
        self._given: View | None = None
        self._moves: list[Move] = []
        self._movers: list[int] = []
        self._begin_at(Checkpoint(0, start.state))

    @classmethod
    def resume(
        cls, start: Start, checkpoint: Checkpoint, history: Sequence[Move], movers: Sequence[int]
    ) -> Self:
        """A game from trusted parts. Only the moves after the checkpoint are played again."""
        game = cls(start)
        game._moves, game._movers = list(history[: checkpoint.ply]), list(movers[: checkpoint.ply])
        game._begin_at(checkpoint)
        for move in history[checkpoint.ply :]:
            game.play(move)
        return game

    @property
    def start(self) -> Start:
        return self._start

    @property
    def state(self) -> State:
        return self._state.frozen()

    @property
    def checkpoint(self) -> Checkpoint:
        ply, state = self._checkpoint
        if ply < self._checkpoint_ply:
            live = LiveState(state)
            for move in self._moves[ply : self._checkpoint_ply]:
                make_move(live, move)
            self._checkpoint = Checkpoint(self._checkpoint_ply, live.frozen())
        return self._checkpoint

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def to_move(self) -> int | None:
        return None if self._state.outcome else self._state.turn

    @property
    def in_bout(self) -> bool:
        """Whether any card lies on the table."""
        return bool(self._state.table)

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move so far. It is copied each time: `ply` and `last` are not."""
        return tuple(self._moves)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seat that made each move of `history`."""
        return tuple(self._movers)

    @property
    def ply(self) -> int:
        """The number of moves so far."""
        return len(self._moves)

    @property
    def last(self) -> Played | None:
        return Played(self._movers[-1], self._moves[-1]) if self._moves else None

    def legal_moves(self) -> tuple[Move, ...]:
        self._legal = self._legal or legal_moves(self._state)
        return self._legal

    def view(self, seat: int) -> View:
        state = self._state
        if seat is state.turn:
            legal = self._legal = self._legal or legal_moves(state)
        else:
            check_seat(seat, state.rules)
            legal = self.legal_moves() if seat == state.turn else ()
        if self._given and self._given.seat == seat and not (self._moves or state.outcome):
            return self._given
        if seat not in self._openings:
            self._openings[seat] = opening_of(self._start, seat)
        recent = self._repetitions.seen_by[seat]
        past = self._moves, self._movers, recent, len(self._moves), len(recent)
        return view_of(state, seat, legal, self._openings[seat], past)

    def play(self, move: Move | str, seat: int | None = None) -> tuple[Event, ...]:
        """Make a move, for `seat` if one is named. A refusal raises and changes nothing."""
        state = self._state
        text = move if isinstance(move, str) else getattr(move, "notation", None)
        # A move that has just been listed as legal needs no second look.
        for legal in self._legal if seat is None or seat is state.turn else ():
            if legal.notation == text:
                break
        else:
            legal = self._check(move, seat)
        self._legal = ()
        self._moves.append(legal)
        self._movers.append(state.turn)
        events = make_move(state, legal)
        if state.table or state.outcome:
            return events
        if not can_repeat(state.rules):
            self._checkpoint_ply = len(self._moves)
        elif self._repetitions.progress != progress(state):
            self._checkpoint_ply, self._repetitions = len(self._moves), Repetitions.since(state)
        elif self._repetitions.add(state):
            return (*events, self._end(draw(state.rules, state.out, "repetition")))
        return events

    def resign(self, seat: int) -> tuple[Event, ...]:
        """End the game with this seat, or its team, the fool."""
        check_seat(seat, self.rules)
        if self.outcome is not None:
            raise IllegalMoveError("game_over", "Cannot resign. The game is over.")
        if seat in self._state.out and not self.rules.teams:
            raise IllegalMoveError("already_out", f"Cannot resign. Seat {seat} is out already.")
        return (self._end(loss(seat, self.rules, self._state.out, "resignation")),)

    def copy(self) -> Self:
        """The same game, to be played on without changing this one."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._state = LiveState(self.state)
        twin._moves, twin._movers = self._moves.copy(), self._movers.copy()
        twin._repetitions = self._repetitions.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def at(self, ply: int) -> Self:
        """A copy of the game as it stood after `ply` moves, and before any resignation."""
        if not isinstance(ply, int) or not 0 <= ply <= self.ply:
            message = f"The game has only {self.ply} moves: a ply is from 0 to that, not {ply!r}."
            raise DurakError("bad_ply", message, {"count": self.ply})
        near = self.checkpoint if ply >= self._checkpoint_ply else Checkpoint(0, self._start.state)
        earlier = self.resume(self._start, near, self._moves[:ply], self._movers)
        earlier._given = self._given
        return earlier

    def _check(self, given: Move | str, seat: int | None) -> Move:
        """The move that was meant, if it may be played now."""
        if not isinstance(given, _MOVE_OR_TEXT):
            raise NotationError("bad_move", f"{quote(repr(given))} is not a move or its text.")
        # Going through the text puts cards laid together into suit order, however they came.
        move = parse_move(str(given), self.rules.pack)
        if seat is not None:
            check_seat(seat, self.rules)
            if self.to_move not in (seat, None):
                raise Refusal("not_your_turn").error(move)
        if (refused := refusal(self._state, move)) is not None:
            raise refused.error(move)
        return move

    def _begin_at(self, checkpoint: Checkpoint) -> None:
        self._state, self._legal = LiveState(checkpoint.state), ()
        self._checkpoint, self._checkpoint_ply = checkpoint, checkpoint.ply
        self._repetitions = Repetitions.since(self._state)

    def _end(self, outcome: Outcome) -> Ended:
        self._state.outcome, self._legal = outcome, ()
        return Ended(outcome)
