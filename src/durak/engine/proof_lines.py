"""An endgame's lines: to the end of the game for a proven move, and of the bout for any other."""

from collections import Counter
from collections.abc import Iterator

from ..rules import (
    DONE,
    Cards,
    Move,
    Show,
    State,
    Transfer,
    View,
    legal_moves,
    play,
    table_cards,
    without,
)
from ..rules.repetition import REPETITIONS_TO_DRAW
from .encoding import Ranks, decode_move, encode_move, encode_state
from .kernel.compile.decorators import Bound
from .kernel.rules.position import NOBODY
from .kernel.solver.memory import ANY_LENGTH
from .kernel.solver.questions import Tools, estimate_move, play_line_move

# The hands and the attacking chair at the start of a bout.
Bout = tuple[tuple[Cards, ...], int]


class Lines:
    """The kernel chooses each move, and the rules play it too, so that every line is legal."""

    def __init__(self, view: View, state: State, ranks: Ranks, tools: Tools) -> None:
        self._state, self._ranks = state, ranks
        self._tools = tools
        self._played = Counter(_recent_bouts(view, state))

    def proven(self, move: Move, winner: int) -> tuple[Move, ...]:
        """The `winner` is a seat, or NOBODY. The solver's work left goes on the line's length."""
        state = self._state
        play_on = Bound(play_line_move, *self._tools, encode_state(state, self._ranks))
        code, within = encode_move(move, state.trump, self._ranks), ANY_LENGTH
        line: list[Move] = []
        bouts: list[tuple[Bout, int]] = []
        while True:
            line.append(move)
            state = play(state, move)[0]
            if state.outcome is not None:
                return tuple(line)
            if not state.table:
                bout = state.hands, state.chair
                earlier = [i for i, (each, _) in enumerate(bouts) if each == bout]
                if earlier and winner != NOBODY:
                    # A win that was not the shortest has gone round in a circle: leave that out.
                    del line[bouts[earlier[0]][1] :], bouts[earlier[0] :]
                elif self._played[bout] + len(earlier) + 1 >= REPETITIONS_TO_DRAW:
                    return tuple(line)
                bouts.append((bout, len(line)))
            code, within = play_on(code, winner, within)
            move = decode_move(code, state.trump, self._ranks)

    def guessed(self, move: Move) -> tuple[Move, ...]:
        """Each side plays the move that the critic likes best."""
        state, line = self._state, [move]
        while (state := play(state, line[-1])[0]).table:
            moves, p = legal_moves(state), encode_state(state, self._ranks)
            codes = [encode_move(each, state.trump, self._ranks) for each in moves]
            scores = [estimate_move(self._tools[0], p, code) for code in codes]
            line.append(moves[scores.index(max(scores))])
        return tuple(line)


def _recent_bouts(view: View, state: State) -> Iterator[Bout]:
    """Those that could still recur, latest first."""
    cards = sum(state.hands, table_cards(state.table))
    them = view.attacker + view.defender - view.seat
    for (hand, attacker), chair in zip(reversed(view.recent), _chairs(view), strict=False):
        held = {view.seat: hand, them: tuple(sorted(without(cards, hand)))}
        hands = tuple(held.get(seat, ()) for seat in range(view.rules.seats))
        yield hands, chair if view.rules.teams else attacker


def _chairs(view: View) -> Iterator[int]:
    """With teams, the chair that led each bout, latest first, as long as all ended in Take."""
    chair = view.chair
    for move in reversed(view.history):
        if move == DONE:
            yield chair % view.rules.seats
        chair -= 2 if move == DONE else isinstance(move, Transfer | Show)
    while True:
        yield chair % view.rules.seats
