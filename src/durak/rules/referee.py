"""A start, the moves since, and where they have led. A move costs the same however many precede."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from .errors import DurakError, IllegalMoveError
from .events import Ended, Event, Played
from .lazy import Prefix
from .legality import Refusal, legal_moves
from .moves import Move
from .options import Rules
from .outcome import Outcome, draw, loss
from .play import play
from .repetition import Repetitions, can_repeat
from .seats import check_seat
from .start import Start
from .state import State
from .view import Past, View, opening_of, view_of


class Checkpoint(NamedTuple):
    """The start of a bout before which no bout can recur, and the number of moves before it."""

    ply: int
    state: State


class Referee:
    """Holds the hidden cards, and changes only through `play` and `resign`."""

    _state: State
    _checkpoint: Checkpoint
    _repetitions: Repetitions

    def __init__(self, start: Start) -> None:
        self._start = start
        self._openings = [opening_of(start, seat) for seat in range(start.state.rules.seats)]
        self._moves: list[Move] = []
        self._movers: list[int] = []
        self._begin_at(start.state)

    @classmethod
    def resume(
        cls, start: Start, checkpoint: Checkpoint, history: Sequence[Move], movers: Sequence[int]
    ) -> Self:
        """A game from trusted parts. Only the moves after the checkpoint are played again."""
        game = cls(start)
        game._moves, game._movers = list(history[: checkpoint.ply]), list(movers[: checkpoint.ply])
        game._begin_at(checkpoint.state)
        for move in history[checkpoint.ply :]:
            game._advance(move)
        return game

    @property
    def start(self) -> Start:
        return self._start

    @property
    def state(self) -> State:
        return self._state

    @property
    def checkpoint(self) -> Checkpoint:
        return self._checkpoint

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def to_move(self) -> int | None:
        return self._state.to_move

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
        return legal_moves(self._state)

    def view(self, seat: int) -> View:
        check_seat(seat, self.rules)
        recent = Prefix(self._repetitions.seen_by[seat])
        past = Past(Prefix(self._moves), Prefix(self._movers), recent)
        return view_of(self._state, seat, self._openings[seat], past)

    def play(self, move: Move, seat: int | None = None) -> tuple[Event, ...]:
        """Make a move, for `seat` if one is named. A refusal raises and changes nothing."""
        if seat is not None:
            check_seat(seat, self.rules)
            if self.to_move not in (seat, None):
                raise Refusal("not_your_turn").error(move)
        return self._advance(move)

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
        near = self._checkpoint if ply >= self._checkpoint.ply else Checkpoint(0, self._start.state)
        return self.resume(self._start, near, self._moves[:ply], self._movers)

    def _advance(self, move: Move) -> tuple[Event, ...]:
        before = self._state
        if (seat := before.to_move) is None:
            raise Refusal("game_over").error(move)
        self._state, events = play(before, move)
        self._moves.append(move)
        self._movers.append(seat)
        state = self._state
        if state.table or state.outcome is not None:
            return events
        unchanged = before.taking and (state.deck, state.out) == (before.deck, before.out)
        if not (unchanged and can_repeat(state.rules)):
            self._begin_at(state)
        elif self._repetitions.add(state):
            return (*events, self._end(draw(state.rules, state.out, "repetition")))
        return events

    def _begin_at(self, state: State) -> None:
        self._state = state
        self._checkpoint = Checkpoint(self.ply, state)
        self._repetitions = Repetitions([[] for _ in state.hands])
        if can_repeat(state.rules):
            self._repetitions.add(state)

    def _end(self, outcome: Outcome) -> Ended:
        self._state = self._state._replace(outcome=outcome)
        return Ended(outcome)
