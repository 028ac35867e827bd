"""The moves worth thinking about, and skipping ahead to where there is something to choose."""

from .cards import PLAIN, TRUMPS, beaters, cheapest, whole_ranks
from .compiler import entry, inline, inner
from .intrinsics import count, lowest
from .position import (
    PASS,
    Array,
    Position,
    add_transfers,
    cards_wanted,
    is_defending,
    is_open,
    is_over,
    play_until_refill,
    playable,
    refill,
    single,
)


@inline
def can_cover(hand: int, attacks: int) -> bool:
    """Whether every attack can be beaten. Trump attacks are served first, each most cheaply."""
    while attacks:
        attack = lowest(attacks & TRUMPS if attacks & TRUMPS else attacks)
        defences = hand & beaters(attack)
        if not defences:
            return False
        hand ^= 1 << cheapest(defences)
        attacks ^= 1 << attack
    return True


@entry
def covers(hand: int, attacks: int) -> bool:
    """`can_cover`, for Python to call."""
    return can_cover(hand, attacks)


@inline
def useful_cards(p: Position) -> int:
    """`playable`, less the defences of a player who will have to take anyway."""
    if is_defending(p) and count(p.open) > 1 and not can_cover(p.defenders, p.open):
        return 0
    return playable(p)


@inner
def choices(p: Position, moves: Array) -> int:
    """Fill `moves` with those that the networks choose among; returns how many.

    Cards go singly, and open attacks are answered from the lowest up, which loses no option.
    The only sets are transfers and, to lead, all the plain cards of a rank.
    """
    n = 0
    cards = useful_cards(p)
    while cards:
        moves[n] = single(p, lowest(cards))
        n += 1
        cards &= cards - 1
    if p.table:
        moves[n] = PASS
        return add_transfers(p, moves, n + 1) if is_defending(p) else n + 1
    cards = p.attackers & PLAIN
    while cards:
        rank = cards & whole_ranks(cards & -cards)
        cards ^= rank
        if 1 < count(rank) <= p.room:
            moves[n] = rank
            n += 1
    return n


@inner
def advance(p: Position, moves: Array) -> int:
    """Play forced moves and certain draws. Returns the number of `choices` where that stops.

    That is none at the end of the game, and none before a refill that is a matter of luck.
    """
    while True:
        if p.refill:
            if cards_wanted(p) and not is_open(p):
                return 0
            refill(p)
        if is_over(p):
            return 0
        n = choices(p, moves)
        if n > 1 or not p.table:
            return n
        play_until_refill(p, moves[0])
