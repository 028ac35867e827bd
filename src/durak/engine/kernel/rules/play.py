"""What a move does. A draw by repetition needs the game's past, so each search judges that."""

from ....rules import HAND_SIZE, MAX_SEATS
from ....rules.state import MAX_ATTACKS
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import capped, count, word
from .moves import CARD_BITS, DEFENCE, DONE, SHOW, TAKE, TRANSFER, kind_of
from .position import (
    AFTER_DEFENCE,
    AFTER_TAKE,
    FIRST_TEAM,
    NO_REFILL,
    NOBODY,
    SECOND_TEAM,
    Position,
    defenders,
    is_over,
)
from .seats import adders, next_chair, next_of, played_by


@inner
def play(p: Position, move: int) -> None:
    play_inline(p, move)


@inline
def play_inline(p: Position, move: int) -> None:
    """For the loops where a call costs too much. Each copy lengthens the first compile."""
    _make(p, move)
    if p.refill:
        _refill(p)


@inner
def play_until_refill(p: Position, move: int) -> None:
    """Make a move, but leave the drawing that ends a bout to `refill`."""
    _make(p, move)


@inner
def refill(p: Position) -> None:
    _refill(p)


@inline
def _make(p: Position, move: int) -> None:
    cards = move & CARD_BITS
    if move == DONE:
        _say_done(p)
    elif move == TAKE:
        p.taking = True
        _begin_asking(p)
    elif kind_of(move) == DEFENCE:
        _defend(p, cards)
    else:
        if move >= TRANSFER:
            _give_attack_to(p, next_chair(p, word(p.chair)))
        if kind_of(move) == SHOW:
            p.known |= cards
            p.trump_shown, cards = True, 0
        _attack(p, cards)


@inline
def _lay(p: Position, cards: int) -> None:
    seat = p.mover & 7
    p.hands[seat] = hand = p.hands[seat] & ~cards
    p.holding ^= (hand == 0) << seat
    p.table |= cards
    p.known &= ~cards


@inline
def _attack(p: Position, cards: int) -> None:
    _lay(p, cards)
    p.open |= cards
    p.room -= count(cards)
    if not p.taking:
        p.mover = p.defender


@inline
def _defend(p: Position, pair: int) -> None:
    _lay(p, pair)
    p.open &= ~pair
    if not p.open:
        _begin_asking(p)


@inline
def _begin_asking(p: Position) -> None:
    p.mover, p.unasked = p.attacker, p.adders & p.holding


@inline
def _say_done(p: Position) -> None:
    if p.unasked and p.room:
        p.mover = next_of(word(p.unasked), word(p.mover))
        p.unasked ^= 1 << p.mover
    else:
        _end_bout(p)


@inline
def _end_bout(p: Position) -> None:
    if p.taking:
        p.hands[p.defender & 7] |= p.table
        p.known |= p.table
        p.refill = AFTER_TAKE
    else:
        p.refill, p.discarded = AFTER_DEFENCE, True
    p.table = p.open = 0
    p.taking = p.trump_shown = False


@inline
def _refill(p: Position) -> None:
    """Draw, and then see who is out and who leads."""
    if p.deck:
        _draw_in_turn(p)
    chair, taken = next_chair(p, word(p.chair)), p.refill == AFTER_TAKE
    p.refill = NO_REFILL
    if _is_decided(p):
        p.mover = NOBODY
        return
    p.playing = p.holding
    if taken or not (p.teams or p.playing >> chair & 1):
        chair = next_chair(p, chair)
    begin_bout(p, chair)


@inner
def _draw_in_turn(p: Position) -> None:
    """Clockwise from the leader, with the defender last."""
    seats = word(p.playing)
    while seats:
        first = seats & ~(1 << p.defender) or seats
        seat = p.leader if first >> p.leader & 1 else next_of(first, word(p.leader))
        seats ^= 1 << seat
        hand, deck = p.hands[seat], p.deck
        while deck and count(hand) < HAND_SIZE:
            card = 1 << p.deck_order[count(deck) - 1]
            hand, deck = hand | card, deck ^ card
        p.hands[seat], p.deck = hand, deck
        p.holding |= (hand != 0) << seat


@inline
def _is_decided(p: Position) -> bool:
    if p.teams:
        return not (p.holding & FIRST_TEAM and p.holding & SECOND_TEAM)
    return not p.holding & p.holding - 1


@inline
def begin_bout(p: Position, chair: int) -> None:
    _give_attack_to(p, chair)
    p.mover = p.leader = p.attacker


@inline
def _give_attack_to(p: Position, chair: int) -> None:
    """For a new bout or a transfer. The limit is counted afresh for the new defender."""
    p.chair = chair
    p.attacker, p.defender = played_by(p, chair), played_by(p, next_chair(p, chair))
    p.adders = adders(p)
    most = MAX_ATTACKS - (p.first_bout_five and not p.discarded)
    p.room = capped(defenders(p), most) - count(p.open)


@entry
def fill_in(p: Position) -> None:
    """Work out who holds cards, who may add and who is yet to be asked, from the other fields."""
    p.holding = 0
    for seat in range(MAX_SEATS):
        p.holding |= (p.hands[seat] != 0) << seat
    p.adders = adders(p)
    p.unasked = p.adders & p.holding
    if not is_over(p) and p.adders >> p.mover & 1:
        asked = word(p.attacker)
        while asked != p.mover:
            asked = next_of(word(p.adders), asked)
            p.unasked &= ~(1 << asked)
