"""Playing a record's moves, with the passes that people leave out."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from ..rules import (
    DONE,
    Attack,
    Done,
    DurakError,
    Move,
    Referee,
    Refusal,
    State,
    next_asked,
    parse_move,
    who_may_add,
)
from .entry import Entry
from .errors import RecordError, at_line, refused_move, unreadable
from .lines import Bout, seat_and_move
from .order import Written, ranks_shown, take_next, thrower

G = TypeVar("G", bound=Referee)


class BoutPlayer(Generic[G]):
    """A `done` is one seat's pass where more of its bout follows, and otherwise ends the bout.

    A bout that stops short is blamed, and not the move that trips over it.
    """

    def __init__(self, game: G) -> None:
        self.game = game
        self._bout = 1
        self._last: Written | None = None
        # What the record has shown of its writer's habit.
        self._writes_passes = self._omits_passes = False
        self._exact_so_far = True

    def play(self, bout: Bout) -> None:
        # Most records are as Durak wrote them, and playing those as they stand is twice as quick.
        self._exact_so_far = self._exact_so_far and self._play_exactly(bout)
        if self._exact_so_far:
            return
        if bout.number == self._bout + 1 and self.game.in_bout:
            self.end_bout()
        if bout.number not in (None, self._bout):
            found = bout.number or 0
            raise unreadable("record_bout", bout.moves.line, expected=self._bout, found=found)
        for moves in _up_to_each_done(bout.moves, self.game.rules.pack):
            if self._after_done() and self._opens_bout(moves, numbered=bout.number is not None):
                self.end_bout()
            self._writes_passes |= self._after_done()
            self._play_in_order(moves)

    def stop(self) -> None:
        """The moves have run out, perhaps in the middle of a round of asking."""
        if self._after_done() and not self._is_one_pass():
            self.end_bout()

    def end_bout(self) -> None:
        """Everyone who is still to be asked passes. The bout's last word must be `done`."""
        if not self._after_done():
            raise unreadable("record_done_missing", self._last and self._last.line, bout=self._bout)
        while self.game.in_bout:
            self.game.play(DONE)
        self._bout += 1
        self._omits_passes = True

    def closed(self) -> Referee | None:
        """The game if everyone said done now. None unless that would end a bout."""
        if DONE not in self.game.legal_moves():
            return None
        closed = self.game.copy()
        while closed.in_bout:
            closed.play(DONE)
        return closed

    def _play_exactly(self, bout: Bout) -> bool:
        """Play it if it is one whole bout, legal as it stands. Otherwise change nothing."""
        ply, dones = self.game.ply, 0
        with suppress(DurakError):
            for moves in _up_to_each_done(bout.moves, self.game.rules.pack):
                if dones and not self.game.in_bout:
                    break
                for written in moves:
                    self.game.play(written.move, written.seat)
                dones += 1
            else:
                if dones and not self.game.in_bout and bout.number in (None, self._bout):
                    self._bout, self._last = self._bout + 1, written
                    self._writes_passes |= dones > 1
                    return True
        self.game = self.game.at(ply)
        return False

    def _after_done(self) -> bool:
        """Whether the last word was a `done` that left some seat still to be asked."""
        return bool(self._last and self._last.move == DONE and self.game.in_bout)

    def _is_one_pass(self) -> bool:
        """Whether the last `done` is one seat's, where no later move can tell."""
        named = self._last is not None and self._last.seat is not None
        return (named or self._writes_passes) and not self._omits_passes

    def _opens_bout(self, moves: list[Written], numbered: bool) -> bool:
        """Whether the first of these moves, which follow a `done`, is a lead."""
        state, first = self.game.state, moves[0]
        if not isinstance(first.move, Attack):
            return False
        if not state.taking:
            return thrower(first, state) is None
        # The seat that leads after a Take may also add to it, but only a lead is answered.
        if not all(isinstance(each.move, Attack | Done) for each in moves):
            return True
        if moves[-1].move == DONE or numbered or not self._leads_next_bout(first.move):
            return False
        if first.move.cards[0].rank not in ranks_shown(state) or thrower(first, state) is None:
            return True
        if not self._is_one_pass():
            raise unreadable("record_ambiguous", first.line, move=str(first.move))
        return False

    def _play_in_order(self, moves: list[Written]) -> None:
        strays, passed = _strays(moves, self.game.state), False
        while moves:
            state, first = self.game.state, moves[0]
            if first in strays and thrower(first, state) is not None:
                raise self._refused(first, Refusal("rank_not_on_table").error(first.move))
            written = take_next(moves, state)
            if written.move == DONE and written.seat in _may_be_asked(state):
                self._pass_until(written.seat)
            elif written.move == DONE and passed and written.seat in who_may_add(state):
                # The seat that ends the bout was asked before the last card that was added.
                written = written._replace(seat=None)
            elif (seat := thrower(written, state)) is not None:
                self._check_may_add(written, seat, state)
                passed |= seat != state.turn
                self._pass_until(seat)
            self._play(written)

    def _check_may_add(self, written: Written, seat: int, state: State) -> None:
        if len(state.table) + len(written.move.cards) > state.limit:
            refusal = Refusal("limit_reached", limit=state.limit)
            raise self._refused(written, refusal.error(written.move))
        if state.turn == state.defender:
            raise unreadable("record_no_order", written.line, move=str(written.move))
        if seat not in _may_be_asked(state):
            raise unreadable("record_not_asked", written.line, move=str(written.move), seat=seat)

    def _pass_until(self, seat: int | None) -> None:
        while self.game.to_move != seat:
            self.game.play(DONE)
            self._omits_passes = True

    def _play(self, written: Written) -> None:
        try:
            self.game.play(written.move, written.seat)
        except DurakError as error:
            raise self._refused(written, error) from error
        self._last = written
        self._bout += not self.game.in_bout

    def _refused(self, written: Written, error: DurakError) -> RecordError:
        last = self._last
        if last and written.line != last.line and self._leads_next_bout(written.move):
            return unreadable("record_done_missing", last.line, bout=self._bout)
        about = {"move": str(written.move), "seat": self.game.to_move, "bout": self._bout}
        return refused_move(error, written.line, **about)

    def _leads_next_bout(self, move: Move) -> bool:
        closed = self.closed()
        return closed is not None and move in closed.legal_moves()


def _up_to_each_done(entry: Entry, pack: int) -> Iterator[list[Written]]:
    moves = []
    for word in entry.words():
        seat, text = seat_and_move(word.text)
        try:
            moves.append(Written(parse_move(text, pack), seat, word.line))
        except DurakError as error:
            raise at_line(error, word.line) from error
        if moves[-1].move == DONE:
            yield moves
            moves = []
    if moves:
        yield moves


def _strays(moves: list[Written], state: State) -> set[Written]:
    """The attacks whose rank nothing showed when they were laid. No order can excuse those."""
    ranks, strays = ranks_shown(state), set()
    for written in moves:
        if isinstance(written.move, Attack) and written.move.cards[0].rank not in ranks:
            strays.add(written)
        ranks |= {card.rank for card in written.move.revealed}
    return strays


def _may_be_asked(state: State) -> list[int]:
    """The seat that is being asked to add, and those that would be after it."""
    if not state.table or state.turn == state.defender:
        return []
    seats = [state.turn]
    while (seat := next_asked(state._replace(turn=seats[-1]))) is not None:
        seats.append(seat)
    return seats
