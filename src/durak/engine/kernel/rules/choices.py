"""The moves worth thinking about, and skipping ahead to where there is something to choose."""

from ..compile.arguments import Array
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import count, lowest, word
from .cards import PLAIN, SUITS, TRUMPS, beaters, cheapest, whole_ranks
from .moves import ATTACK, add_transfers, playable, single
from .play import play_until_refill, refill
from .position import Position, attackers, cards_wanted, defenders, is_defending, is_open, is_over
from .rng import below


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
    if is_defending(p) and count(p.open) > 1 and not can_cover(defenders(p), p.open):
        return 0
    return playable(p)


@inline
def single_choices(p: Position, most_transferred: int, moves: Array) -> int:
    """Fill `moves` with single cards, Take or Done, and transfers; returns how many.

    Open attacks are answered from the lowest up, which loses no option.
    """
    n, cards = word(0), useful_cards(p)
    while cards:
        moves[n] = single(p, cards & -cards)
        n += 1
        cards &= cards - 1
    if not p.table:
        return n
    moves[n] = single(p, word(0))
    return add_transfers(p, most_transferred, moves, n + 1)


@inner
def choices(p: Position, moves: Array) -> int:
    """Fill `moves` with those that the head-to-head networks choose among; returns how many.

    The only sets are transfers and, to lead, all the plain cards of a rank.
    """
    n = single_choices(p, word(SUITS), moves)
    cards = 0 if p.table else attackers(p) & PLAIN
    while cards:
        rank = cards & whole_ranks(cards & -cards)
        cards ^= rank
        if 1 < count(rank) <= p.room:
            moves[n] = ATTACK | rank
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


@inline
def random_move(p: Position, rng: Array) -> int:
    """Any one card, or Take or Done, all equally likely."""
    cards = playable(p)
    # One step past the last card leaves none, which is Take or Done.
    for _ in range(below(rng, count(cards) + (p.table != 0)) if cards else 0):
        cards &= cards - 1
    return single(p, cards & -cards)
