"""Small endgames of three seats or more: the moves whose results can be proven."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...rules import Move, View
from ..encoding import ALL_RANKS, decode_move, encode_cards, encode_move
from ..endgames import new_solver
from ..evaluation import Evaluation
from ..kernel.compile.decorators import Bound
from ..kernel.general.proofs import ANSWER, NOT_YET, QUESTION, YES, ask_after, line_after
from .search import Playouts

# An endgame of so many cards may take so many nodes for each unit of the budget. In a larger one
# only a quick escape is likely to be found.
SMALL, NODES_IF_SMALL, NODES_IF_LARGE = 14, 40, 0.5
# The part of that which goes on results other than an escape.
SHARE_FOR_THE_REST = 0.1
MOST_BOUTS, LONGEST_LINE = 12, 80
# Each move of a line is proven afresh, so a line can take more nodes than its proof did.
NODES_FOR_A_LINE = 200_000


class Proof(NamedTuple):
    score: float
    question: Any
    bouts: int


def can_be_proven(view: View) -> bool:
    drawn = view.deck_size <= (view.face_up is not None)
    return drawn and not view.forgotten and view.rules.seats - len(view.out) > 2


class Proofs:
    """`found` has each move that is proven, and `safe` those that cannot end as the fool.

    With no teams the others gain nothing by joining forces, so a loss is proven only if it cannot
    be avoided, unless they are taken to be `hostile`.
    """

    def __init__(
        self, playouts: Playouts, moves: Iterable[Move], budget: int, hostile: bool = False
    ) -> None:
        view = self._view = playouts.view
        seats = range(view.rules.seats)
        hiding = {seat for seat in seats if view.hand_sizes[seat] > len(view.known[seat])}
        side = {s for s in seats if s == view.seat or (view.rules.teams and s % 2 == view.seat % 2)}
        # A seat that can deduce every hand. Only such a partner is counted on to find its moves.
        informed = {seat for seat in seats if len(hiding - {seat}) < 2}
        is_open = view.seat in informed
        pool = 0 if is_open else encode_cards(view.unseen, view.trump, ALL_RANKS)
        allies = side & informed if is_open else {view.seat}
        opponents = set(seats) - side if is_open and (view.rules.teams or hostile) else set()

        small = sum(view.hand_sizes) + len(view.table) <= SMALL
        nodes = int(budget * (NODES_IF_SMALL if small else NODES_IF_LARGE))
        size = 1 << min(sum(view.hand_sizes) + 5, 17 if small else 12)
        self._solver, memory = new_solver(size)
        tools = self._solver, memory, np.zeros(size, ANSWER), playouts.barred, playouts.world, pool
        self._ask, self._line = Bound(ask_after, *tools), Bound(line_after, *tools)
        self._networks, spare = playouts.networks, int(nodes * SHARE_FOR_THE_REST)

        self._solver["nodes"], moves = nodes, list(moves)
        self.found = self._force(moves, allies, 1, 1)
        self._solver["nodes"] = spare
        self.found |= self._force([m for m in moves if m not in self.found], opponents, 0, 0)
        self._solver["nodes"] = spare
        self.safe = self._force([m for m in moves if m not in self.found], allies, 0.5, 1)
        self.found |= self._force(self.safe, opponents, 0, 0.5)

    def _force(
        self, moves: Iterable[Move], allies: set[int], least: float, most: float
    ) -> dict[Move, Proof]:
        """The moves after which the allies can force such a score, each in the fewest bouts."""
        seats = sum(1 << seat for seat in allies)
        question = np.array([(self._view.seat, seats, least, most)], QUESTION)[0]
        asked = {move: encode_move(move, self._view.trump, ALL_RANKS) for move in moves}
        found = {}
        for bouts in range(MOST_BOUTS):
            for move, code in list(asked.items()):
                if (answer := self._ask(question, code, bouts)) != NOT_YET:
                    del asked[move]
                if answer == YES:
                    found[move] = Proof(most, question, bouts)
            if self._solver["nodes"] < 0:
                break
        return found

    def applied(self, entry: Evaluation, lines: bool) -> Evaluation:
        """An estimate, put right by what is proven."""
        if (proof := self.found.get(entry.move)) is None:
            return replace(entry, score=max(entry.score, 0.5 * (entry.move in self.safe)))
        line = self._line_of(entry.move, proof) if lines else ()
        return replace(entry, score=float(proof.score), error=0.0, proven=True, line=line)

    def _line_of(self, move: Move, proof: Proof) -> tuple[Move, ...]:
        trump, self._solver["nodes"] = self._view.trump, NODES_FOR_A_LINE
        codes = np.full(LONGEST_LINE, encode_move(move, trump, ALL_RANKS), np.int64)
        length = self._line(proof.question, self._networks, proof.bouts, codes)
        return tuple(decode_move(code, trump, ALL_RANKS) for code in codes[:length].tolist())
