"""From the kernel's traces of a move's playouts to its line and its outlook."""

from collections import Counter
from typing import Any

import numpy as np

from ..rules import Move, Suit
from .encoding import Ranks, decode_move
from .evaluation import Outlook
from .kernel.search.trace import FACTS, TRACE

# These many playouts are enough to tell the commonest line.
PLAYOUTS_FOR_A_LINE = 100
AT_THE_DECKS_END = ("draws_face_up", "leads_endgame")


def new_traces(shape: tuple[int, int], wanted: bool) -> Any:
    """The kernel notes nothing in a trace whose first bout has ended."""
    traces = np.zeros(shape, TRACE)
    traces["bout_ended"] = not wanted
    return traces


def outlook_of(traces: Any) -> Outlook:
    facts: dict[str, Any] = {fact: float(traces[fact].mean()) for fact in FACTS}
    ended = float(traces["deck_ended"].mean())
    for fact in AT_THE_DECKS_END:
        facts[fact] = facts[fact] / ended if ended > 0.5 else None
    return Outlook(len(traces), **facts)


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
