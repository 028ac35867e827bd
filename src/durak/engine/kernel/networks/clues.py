"""What the belief network is told about the opponent's moves.

A clue is the start, or one move of the opponent's. Its suspects are the cards that they might have
held unseen at the time. Each suspect gets a list of rows of weights, which says how it stands to
the move: whether it could have been played, whether it was cheaper, and so on. Only public facts
and the observer's own first hand are used. Changing the rows makes the shipped beliefs meaningless.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, ShortRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import capped, copy, count, lesser, lowest, word
from ..rules.cards import PLAIN, RANKS, TRUMP_SUIT, TRUMPS, cheapest, rank_of, suit_of
from ..rules.moves import DONE, TAKE, allowed_cards, laid_by, phase_of, transfer_cards
from ..rules.play import play
from ..rules.position import (
    POSITION,
    TRANSFERRING,
    Position,
    attackers,
    defenders,
    hand_of,
    mover,
    swap_cards,
)
from .plain_features import Layout

CLUE = np.dtype(
    [
        ("before", POSITION),  # with any cards in the hidden places
        ("move", "i8"),
        ("suspects", "i8"),
        ("laid", "i8"),  # the suspects that the move showed
        ("held", "i8"),  # the opponent's hidden cards at their next clue, or stand-ins for them
    ],
    align=True,
)
Clues = Annotated[Any, CLUE, 1]
# The kinds of clue, after the phases in which a card is laid. The first clue of a game is a deal,
# a deal in which the lowest trump led, or a position from later on with no moves before it.
TOOK, STOPPED, STOPPED_THROWING_IN, MIDGAME, DEAL, I_LED, THEY_LED = range(
    TRANSFERRING + 1, TRANSFERRING + 8
)
KINDS = THEY_LED + 1
WORTHS = 2 * RANKS  # plain cards, then trumps

_layout = Layout()
_KIND_AND = 2 * KINDS  # and whether the suspect could have been played
WORTH = _layout.block(_KIND_AND * WORTHS)
WORTH_LAID = _layout.block(_KIND_AND * (WORTHS + 1))
WORTH_ATTACK = _layout.block(_KIND_AND * (WORTHS + 1))
ABOVE_LAID = _layout.block(_KIND_AND * 4 * WORTHS)
DECK = _layout.block(_KIND_AND * 2 * 13)
HAND = _layout.block(_KIND_AND * 7 * 4)
RANK = _layout.block(_KIND_AND * 48)
IN_SUIT = _layout.block(_KIND_AND * 16)
TABLE = _layout.block(_KIND_AND * 7 * 6)
KNOWN_OPTIONS = _layout.block(_KIND_AND * 32)
RIVALS = _layout.block(_KIND_AND * 8)  # how many suspects could have been played
CLUE_ROWS = _layout.size
CLUE_FEATURES = 11


@entry
def read_clues(
    opening: Position, history: Words, seat: int, first_kind: int, clues: Clues, rows: ShortRows
) -> tuple[int, int]:
    """`write_clues`, for Python to call."""
    return write_clues(opening, history, seat, first_kind, clues, rows)


@inner
def write_clues(
    opening: Position, history: Array, seat: int, first_kind: int, clues: Array, rows: Array
) -> tuple[int, int]:
    """Fill in the clues, and the rows of each one's suspects in order; returns how many of each.

    The first clue's `suspects` must hold the cards that are unseen after the history.
    """
    suspects, n = clues[0].suspects, _replay(opening, history, seat, clues)
    for i in range(n - 1, -1, -1):
        suspects |= clues[i].laid
        clues[i].suspects = suspects
    written = 0
    for i in range(n):
        p, move, cards = clues[i].before, clues[i].move, clues[i].suspects
        kind = _kind(p, move) if i else first_kind
        could_lay = allowed_cards(p) | transfer_cards(p)
        options = could_lay if i else _lower_trumps(hand_of(p, seat)) * (kind > DEAL)
        options &= cards | p.known
        while cards:
            _describe(p, 1 - seat, move, kind, options, lowest(cards), rows[written])
            written += 1
            cards &= cards - 1
    return n, written


@inline
def _replay(opening: Position, history: Array, seat: int, clues: Array) -> int:
    p, n = copy(opening), word(1)
    clues[0].before, clues[0].move, clues[0].laid = p, DONE, 0
    for move in history:
        laid = laid_by(p, move) & ~p.known
        _give(p, laid)
        if mover(p) != seat:
            clues[n - 1].held = hand_of(p, 1 - seat) & ~p.known
            clues[n].before, clues[n].move, clues[n].laid = p, move, laid
            n += 1
        play(p, move)
    clues[n - 1].held = hand_of(p, 1 - seat) & ~p.known
    return n


@inline
def _give(p: Position, cards: int) -> None:
    """Put hidden cards into the mover's hand, in exchange for other hidden ones."""
    for _ in range(count(cards & ~hand_of(p, mover(p)))):
        spare = hand_of(p, mover(p)) & ~(p.known | cards)
        if not spare:
            return
        swap_cards(p, lowest(cards & ~hand_of(p, mover(p))), lowest(spare))


@inline
def _kind(p: Position, move: int) -> int:
    if move == TAKE:
        return TOOK
    return STOPPED + p.taking if move == DONE else phase_of(p, move)


@inline
def _lower_trumps(hand: int) -> int:
    trumps = hand & TRUMPS
    return TRUMPS & (trumps & -trumps) - 1


@inline
def _worth(cards: int) -> int:
    """That of the cheapest card, or one more than any for none."""
    if not cards:
        return WORTHS
    card = cheapest(cards)
    return (card >> 2) + RANKS * (card & 3 == TRUMP_SUIT)


@inline
def _describe(
    p: Position, them: int, move: int, kind: int, options: int, card: int, rows: Array
) -> None:
    theirs, laid, rank = hand_of(p, them), laid_by(p, move), rank_of(card)
    known, mine_known = theirs & p.known, hand_of(p, 1 - them) & p.known
    group, trump = 2 * kind + (options >> card & 1), card & 3 == TRUMP_SUIT
    worth, worth_laid = _worth(1 << card), _worth(laid)
    deck = lesser(count(p.deck) // 2, 12) if kind < DEAL else 0
    unlaid = attackers(p) | defenders(p) | p.deck
    above = (card >> 2) - worth_laid % RANKS + RANKS if laid else 0
    in_rank = 4 * (p.table & rank != 0) + 2 * (known & rank != 0) + (mine_known & rank != 0)
    suit = suit_of(card)
    in_suit = 8 * trump + 4 * (laid & suit != 0) + 2 * (known & suit != 0) + (p.open & suit != 0)
    spare = known & options & ~laid
    passed_over = (
        4 * (spare & PLAIN != 0) + 2 * (spare & TRUMPS != 0) + (_worth(spare) < worth_laid)
    )
    table = 6 * lesser(count(p.table) // 2, 6) + 3 * p.transfer + capped(p.open, 2)

    rows[0] = WORTH + WORTHS * group + worth
    rows[1] = WORTH_LAID + (WORTHS + 1) * group + worth_laid
    rows[2] = WORTH_ATTACK + (WORTHS + 1) * group + _worth(p.open)
    rows[3] = ABOVE_LAID + WORTHS * (4 * group + 2 * trump + (laid & TRUMPS != 0)) + above
    rows[4] = DECK + 13 * (2 * group + trump) + deck
    rows[5] = HAND + 28 * group + 4 * capped(theirs ^ known, 6) + lesser((count(known) + 1) // 2, 3)
    others = lesser(count(unlaid & rank) - 1, 2)
    rows[6] = RANK + 48 * group + 6 * in_rank + 2 * others + (count(laid) > 1)
    rows[7] = IN_SUIT + 16 * group + in_suit
    rows[8] = TABLE + 42 * group + table
    rows[9] = KNOWN_OPTIONS + 32 * group + 4 * passed_over + 2 * (laid & known != 0) + (p.room > 0)
    rows[10] = RIVALS + 8 * group + capped(options & ~p.known, 7)
