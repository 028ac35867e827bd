"""From the kernels' traces of a move's playouts to its line and its outlook."""

from collections import Counter
from typing import Any

from ..rules import DONE, TAKE, Attack, Card, Defend, Move, Suit, Transfer, beats
from .encoding import Ranks, card_numbers
from .evaluation import Outlook
from .kernel import trace

# These many playouts are enough to tell the commonest line.
PLAYOUTS_FOR_A_LINE = 100
AT_THE_DECKS_END = ("draws_face_up", "leads_endgame")


def outlook_of(traces: Any) -> Outlook:
    facts: dict[str, Any] = {fact: float(traces[fact].mean()) for fact in trace.FACTS}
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
    return tuple(_decode(code, trump, ranks) for code in lines[0])


def _decode(code: int, trump: Suit, ranks: Ranks) -> Move:
    numbers = card_numbers(trump, ranks)
    cards: tuple[Card, ...] = tuple(sorted(card for card in numbers if code >> numbers[card] & 1))
    match code >> trace.KIND_SHIFT:
        case trace.ATTACK:
            return Attack(cards)
        case trace.TRANSFER:
            return Transfer(cards)
        case trace.DEFENCE:
            return Defend(*(cards if beats(cards[0], cards[1], trump) else cards[::-1]))
        case trace.TAKE:
            return TAKE
    return DONE
