"""A seat's turns: the moves that it makes in a row, having learned nothing in between.

A defender who faces two attacks beats both before anyone else moves, so the order cannot matter.
The searches therefore try whole turns, and a move is worth the best turn that it can begin.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, permutations, takewhile
from typing import NamedTuple

from ..rules import (
    DONE,
    TAKE,
    Attack,
    Defend,
    Move,
    State,
    View,
    beats,
    fitting_state,
    legal_moves,
    open_attacks,
    play,
    without,
)
from .dominance import dominating_moves

Moves = tuple[Move, ...]
# The policy's ratings of some moves, once the seat has made some others.
Rate = Callable[[Moves, Sequence[Move]], Sequence[float]]

# Of the turns that take several moves, a search tries at most so many that the policy likes best,
# and one for each legal move that begins none of those.
MOST_LONG_TURNS = 24


class Turn(NamedTuple):
    """`rating` is how far the policy puts it below its own choice, so it is 0 at most.

    A turn that has `better` moves can do no more than the best of those, and is never chosen.
    """

    moves: Moves
    rating: float
    better: Sequence[Move] = ()


class Turns:
    """`all` the turns to search, and for each move the places in it of those that it `begins`."""

    def __init__(self, view: View, moves: Sequence[Move], rate: Rate) -> None:
        self._view, self._rate, self._start = view, rate, fitting_state(view)
        self.all: list[Turn] = []
        ratings = dict(zip(moves, rate((), moves), strict=True))
        states = {move: self._moving_again(self._start, move) for move in moves}
        if any(states.values()):
            likely = (turn for turn in self._likeliest(Turn((), 0), self._start) if turn.moves[1:])
            self.all += islice(likely, MOST_LONG_TURNS)
            self.all = [t for t in self.all if any(self.in_order(t, move) for move in moves)]
        for move, state in states.items():
            first = Turn((move,), ratings[move], dominating_moves(move, self._start))
            if state is None:
                self.all.append(first)
                continue
            if TAKE not in first.better and not self._begun_by(move):
                self.all.append(next(self._likeliest(first, state)))
            if isinstance(move, Defend):
                [take] = rate(first.moves, [TAKE])
                self.all.append(Turn((move, TAKE), first.rating + take, [TAKE]))
        self.begins = {move: self._begun_by(move) for move in moves}

    def in_order(self, turn: Turn, move: Move) -> Moves | None:
        """The turn's moves in an order that starts with this one, if there is such an order."""
        if turn.moves[0] == move:
            return turn.moves
        laying = _laying(turn.moves)
        laid = tuple(card for each in laying for card in each.cards)
        if not turn.moves[1:] or TAKE in turn.moves or not move.cards or set(move.cards) - {*laid}:
            return None
        rest = without(laid, move.cards)
        if isinstance(move, Attack):
            return move, *(Attack((card,)) for card in rest), *turn.moves[len(laying) :]
        if isinstance(move, Defend):
            attacks = without(open_attacks(self._start.table), (move.attack,))
            for cards in permutations(rest):
                pairs = list(zip(cards, attacks, strict=True))
                if all(beats(card, attack, self._view.trump) for card, attack in pairs):
                    return move, *(Defend(*pair) for pair in pairs)
        return None

    def line(self, turn: Turn, move: Move, line: Moves) -> Moves:
        """A line that starts with the turn, reordered to start with one of its first moves."""
        if line[0] == move:
            return line
        return *_laying(self.in_order(turn, move) or ()), *line[len(_laying(turn.moves)) :]

    def _begun_by(self, move: Move) -> list[int]:
        return [i for i, turn in enumerate(self.all) if self.in_order(turn, move)]

    def _likeliest(self, begun: Turn, state: State) -> Iterator[Turn]:
        """The ways to finish a turn, in the policy's order of liking, each end only once."""
        order, seen = count(), set()
        # Among equals the longest goes first, so that the search is never long without a result.
        heap: list[tuple[float, int, int, Moves, State | None]] = [
            (-begun.rating, 0, next(order), begun.moves, state)
        ]
        while heap:
            behind, _, _, made, at = heapq.heappop(heap)
            if (end := _end_of(made)) in seen:
                continue
            seen.add(end)
            if at is None:
                yield Turn(made, -behind)
                continue
            moves = self._plain_moves(at, made)
            for move, rating in zip(moves, self._rate(made, moves), strict=True):
                step = (*made, move), self._moving_again(at, move)
                heapq.heappush(heap, (behind - rating, -len(made), next(order), *step))

    def _plain_moves(self, state: State, made: Moves) -> list[Move]:
        """Those that lose no option: a defence goes from the lowest attack up, and to its end."""
        trump = self._view.trump
        attacks = open_attacks(state.table)
        lowest = min(attacks, key=lambda card: (card.rank, card.suit is trump), default=None)
        return [
            move
            for move in legal_moves(state)
            if not (isinstance(move, Defend) and move.attack != lowest)
            and not (move == TAKE and made)
            and not dominating_moves(move, state)
        ]

    def _moving_again(self, state: State, move: Move) -> State | None:
        """The state after a move, if the seat is to move again and has drawn no hidden card."""
        if not (state.taking or move == DONE or len(open_attacks(state.table)) > 1):
            return None
        after, view = play(state, move)[0], self._view
        drawn = without(after.hands[view.seat], (*view.hand, view.face_up))
        return after if after.to_move == view.seat and not drawn else None


def _laying(moves: Moves) -> Moves:
    """Those before the first Take or Done."""
    return tuple(takewhile(lambda move: move.cards, moves))


def _end_of(moves: Moves) -> tuple[object, ...]:
    """What sets a turn's position apart. Its first cards may be laid in any order."""
    laying = _laying(moves)
    laid = frozenset(card for move in laying for card in move.cards)
    return laid, *map(type, laying[:1]), *moves[len(laying) :]
