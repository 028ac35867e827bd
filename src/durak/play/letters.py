"""Cards and moves in a snapshot. Every card takes one letter, so that a length tells no card."""

import functools
from collections.abc import Iterable

from ..rules import DONE, TAKE, Attack, Cards, Defend, Move, Show, Transfer, parse_card, parse_move

# Stored games depend on these letters: add to the end, and change nothing.
_LETTERS = """
    0 6c   1 6d   2 6h   3 6s   4 7c   5 7d   6 7h   7 7s   8 8c   9 8d   a 8h   b 8s
    c 9c   d 9d   e 9h   f 9s   g 10c  h 10d  i 10h  j 10s  k Jc   l Jd   m Jh   n Js
    o Qc   p Qd   q Qh   r Qs   s Kc   t Kd   u Kh   v Ks   w Ac   x Ad   y Ah   z As
    A 2c   B 2d   C 2h   D 2s   E 3c   F 3d   G 3h   H 3s   I 4c   J 4d   K 4h   L 4s
    M 5c   N 5d   O 5h   P 5s
""".split()  # noqa: SIM905
_CARD = dict(zip(_LETTERS[::2], map(parse_card, _LETTERS[1::2]), strict=True))
_LETTER = {card: letter for letter, card in _CARD.items()}


def write_cards(cards: Cards) -> str:
    return "".join(map(_LETTER.__getitem__, cards))


def read_cards(letters: str) -> Cards:
    return tuple(map(_CARD.__getitem__, letters))


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join([_write_move(move.notation) for move in moves])


# By notation, which is far quicker to look up than a move.
@functools.cache
def _write_move(notation: str) -> str:
    """At most five characters, none of them a space."""
    match move := parse_move(notation):
        case Attack(cards):
            return write_cards(cards)
        case Defend(card, attack):
            return "/" + write_cards((card, attack))
        case Transfer(cards):
            return ">" + write_cards(cards)
        case Show(card):
            return "^" + write_cards((card,))
    return "!" if move == TAKE else "."


@functools.cache
def read_move(letters: str) -> Move:
    match letters[0]:
        case "/":
            return Defend(*read_cards(letters[1:]))
        case ">":
            return Transfer(read_cards(letters[1:]))
        case "^":
            return Show(*read_cards(letters[1:]))
        case "!":
            return TAKE
        case ".":
            return DONE
    return Attack(read_cards(letters))
