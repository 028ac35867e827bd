"""From the kernel's traces of a move's playouts to its line and its outlook."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ..rules import Move, Suit, View
from .encoding import Ranks, card_numbers, decode_move
from .evaluation import Outlook, Playout
from .kernel.search.trace import TRACE

# These many playouts are enough to tell the commonest line.
PLAYOUTS_FOR_A_LINE = 100
AT_THE_END = ("draws_face_up", "leads_endgame")


def new_traces(shape: tuple[int, int], wanted: bool) -> Any:
    """The kernel notes nothing in a trace whose first bout has ended."""
    traces = np.zeros(shape, TRACE)
    traces["bout_ended"] = not wanted
    return traces


class Worlds(Mapping[int, Playout]):
    """One turn's playouts, each put into cards and moves only when it is asked for.

    `hands` has the rows of each round, and `scores` is NaN in the worlds that the turn sat out.
    """

    def __init__(
        self, view: View, ranks: Ranks, hands: Sequence[Any], scores: Any, traces: Any
    ) -> None:
        self._view, self._ranks = view, ranks
        self._rounds, self._scores, self._traces = hands, scores, traces

    @cached_property
    def _rows(self) -> dict[int, int]:
        played = np.flatnonzero(np.isfinite(self._scores)).tolist()
        return {world: row for row, world in enumerate(played)}

    @cached_property
    def _hands(self) -> Any:
        return np.concatenate(self._rounds)[:, : self._view.rules.seats]

    def __len__(self) -> int:
        return len(self._traces)

    def __iter__(self) -> Iterator[int]:
        return iter(self._rows)

    def __getitem__(self, world: int) -> Playout:
        trace, trump = self._traces[self._rows[world]], self._view.trump
        numbers = card_numbers(trump, self._ranks).items()
        codes = trace["line"][: trace["length"]].tolist()
        return Playout(
            score=float(self._scores[world]),
            hands=tuple(
                tuple([card for card, number in numbers if hand >> number & 1])
                for hand in self._hands[world].tolist()
            ),
            bout=tuple([decode_move(code, trump, self._ranks) for code in codes]),
        )


def outlook_of(traces: Any, worlds: Worlds) -> Outlook:
    ended = float(traces["deck_ended"].mean())
    chances = [float(traces[fact].mean()) / ended if ended > 0.5 else None for fact in AT_THE_END]
    return Outlook(len(traces), chances[0], chances[1], worlds)


def line_of(traces: Any, trump: Suit, ranks: Ranks) -> tuple[Move, ...]:
    """Each move is the commonest among the playouts that began with those before it."""
    some = traces[:: 1 + len(traces) // PLAYOUTS_FOR_A_LINE]
    lines = [line[:n] for line, n in zip(some["line"].tolist(), some["length"], strict=True)]
    ply = 0
    while ply < len(lines[0]):
        [(commonest, _)] = Counter(line[ply] for line in lines).most_common(1)
        lines = [line for line in lines if line[ply] == commonest]
        ply += 1
    return tuple(decode_move(code, trump, ranks) for code in lines[0])
