"""The exact search of small endgames at any table.

It answers one question: can some seats, the `allies`, force one seat's score into a range within
so many more bouts, whatever the rest do? The deck holds one card at most. A seat that holds hidden
cards may lay any card of the `pool` as one of them, so a yes holds wherever those cards lie, and
for a player who does not know. Once two seats are left, both are taken to play their best.
"""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ..compile.arguments import Array, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, greater, lesser, lowest, scratch, upper_half, word
from ..rules.moves import CARD_BITS, MAX_MOVES, NO_MOVE, legal_moves
from ..rules.play import play
from ..rules.position import (
    Position,
    attackers,
    defenders,
    final_score,
    hand_of,
    mover,
    side_of,
    swap_cards,
)
from ..rules.rng import mix
from ..rules.seats import next_of
from ..solver.depth_first import Solver, solve_from
from .evaluation import General, is_settled, rate_moves
from .repetition import Bouts, is_barred

# No, not within so many bouts, and yes.
NO, NOT_YET, YES = range(3)
QUESTION = np.dtype([("seat", "i8"), ("allies", "i8"), ("least", "f8"), ("most", "f8")])
# The bouts in which a position is known to get a yes, and those in which it is known not to.
ANSWER = np.dtype([("key", "i8"), ("yes_in", "i2"), ("not_in", "i2")], align=True)
Question = Annotated[Any, QUESTION, 0]
Answers = Annotated[Any, ANSWER, 1]
Tools = tuple[Solver, Words, Answers, Bouts, Question]
EVER = 999


@entry
def ask_after(
    solver: Solver,
    memory: Words,
    answers: Answers,
    barred: Bouts,
    p: Position,
    pool: int,
    question: Question,
    move: int,
    bouts: int,
) -> int:
    """The answer once a move is made. It is NOT_YET if the solver's `nodes` run out."""
    return _ask((solver, memory, answers, barred, question), p, pool, move, bouts)


@inner
def _ask(tools: Tools, before: Position, pool: int, move: int, bouts: int) -> int:
    solver, memory, answers, barred, question = tools
    p = copy(before)
    _play_from_pool(p, pool, move)
    pool &= ~(move & CARD_BITS)
    solver.nodes -= 1
    if is_settled(p, question.seat):
        return _judged(question, final_score(p, question.seat))
    if not p.table:
        if is_barred(barred, p):
            return _judged(question, 0.5)
        if count(word(p.playing)) == 2 and not (attackers(p) & pool and defenders(p) & pool):
            seat = next_of(p.playing & side_of(p, question.seat), word(0))
            score = solve_from(solver, memory, p, seat, question.most)
            return _judged(question, score) if solver.nodes >= 0 else NOT_YET
        bouts -= 1
    if bouts < 0 or solver.nodes < 0:
        return NOT_YET

    moves = scratch(MAX_MOVES, np.int64)
    n = _possible_moves(p, pool, moves)
    if n == 1:
        return _ask(tools, p, pool, moves[0], bouts)
    key = _key_of(p, pool, question)
    known = answers[upper_half(key) & len(answers) - 1]
    if known.key == key and known.yes_in <= bouts:
        return YES
    if known.key == key and known.not_in >= bouts:
        return NO if known.not_in == EVER else NOT_YET
    wanted = question.allies >> p.mover & 1
    answer = word(NO if wanted else YES)
    for each in moves[:n]:
        found = _ask(tools, p, pool, each, bouts)
        answer = greater(answer, found) if wanted else lesser(answer, found)
        if (found == YES) == wanted:
            break
    if solver.nodes < 0:
        return NOT_YET
    if known.key != key:
        known.key, known.yes_in, known.not_in = key, EVER, -1
    if answer == YES:
        known.yes_in = bouts
    else:
        known.not_in = EVER if answer == NO else bouts
    return answer


@inline
def _judged(question: Question, score: float) -> int:
    return word(YES if question.least <= score <= question.most else NO)


@inline
def _play_from_pool(p: Position, pool: int, move: int) -> None:
    """Make a move, with any card of the pool that it needs."""
    hand, cards = hand_of(p, mover(p)), move & CARD_BITS & pool
    missing, spare = cards & ~hand, hand & pool & ~cards
    while missing:
        swap_cards(p, lowest(missing), lowest(spare))
        missing, spare = missing & missing - 1, spare & spare - 1
    play(p, move)


@inline
def _possible_moves(p: Position, pool: int, moves: Array) -> int:
    hand = hand_of(p, mover(p))
    if not hand & pool:
        return legal_moves(p, moves)
    p.hands[mover(p)], n = hand | pool, 0
    for move in moves[: legal_moves(p, moves)]:
        if count(move & pool) <= count(hand & pool):
            moves[n] = move
            n += 1
    p.hands[mover(p)] = hand
    return n


@inline
def _key_of(p: Position, pool: int, question: Question) -> int:
    key = word(2 * question.least) << 2 | word(2 * question.most)
    for part in (p.mover, p.chair, p.leader, p.unasked, p.playing, p.room):
        key = key << 6 | part
    key = mix(
        word(0), key << 4 | p.taking << 3 | p.trump_shown << 2 | p.discarded << 1 | (p.deck != 0)
    )
    for seat in range(MAX_SEATS):
        key = mix(key, p.hands[seat] & ~pool | count(p.hands[seat] & pool) << 56)
    return mix(mix(mix(mix(key, pool), p.table), p.open), word(0))


@entry
def line_after(
    solver: Solver,
    memory: Words,
    answers: Answers,
    barred: Bouts,
    world: Position,
    pool: int,
    question: Question,
    networks: General,
    bouts: int,
    line: Words,
) -> int:
    """Carry on a line whose first move got a yes within so many bouts; returns its length.

    Each seat makes the move that the policy likes best, of those that keep the yes.
    """
    tools, p, length = (solver, memory, answers, barred, question), copy(world), 1
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    while length < len(line):
        play(p, line[length - 1])
        pool, bouts = pool & ~(line[length - 1] & CARD_BITS), bouts - (not p.table)
        if is_settled(p, question.seat) or (not p.table and is_barred(barred, p)):
            break
        n = legal_moves(p, moves)
        rate_moves(networks, p, moves, n, ratings)
        line[length] = NO_MOVE
        for i in range(n):
            better = line[length] == NO_MOVE or ratings[i] > ratings[0]
            if better and _ask(tools, p, pool, moves[i], greater(bouts, 0)) == YES:
                line[length], ratings[0] = moves[i], ratings[i]
        if line[length] == NO_MOVE:
            break
        length += 1
    return length
