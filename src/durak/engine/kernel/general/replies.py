"""The decisions inside a general playout, each made from what its player could see.

They are searched as the head-to-head ones are, but a move is played on only to the end of a bout,
where the critic scores it.
"""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import copy, count, scratch, upper_half, word
from ..networks.evaluation import Networks
from ..rules.moves import MAX_MOVES
from ..rules.play import play_until_refill, refill
from ..rules.position import MAX_DECK, Position, hand_of, in_play, mover
from ..rules.rng import mix, shuffle_into
from ..search.decisions import (
    MAX_DECISIONS,
    MAX_LIKELY,
    SEARCH_FIELDS,
    Decisions,
    any_close_move,
    begin_note,
    begin_totals,
    count_step,
    is_due,
    rank,
)
from .evaluation import (
    General,
    general_choices,
    is_endgame,
    is_settled,
    rate_moves,
    score_bout_end,
)
from .styles import STYLES

PLAN = np.dtype(
    [
        *SEARCH_FIELDS,
        ("styles", "f8", (MAX_SEATS, STYLES)),  # each seat's chances of each
        ("bouts", "i8"),  # that a playout lasts among sharp seats
        ("steady", "i8"),  # the seat that never wavers
    ],
    align=True,
)
Plan = Annotated[Any, PLAN, 0]
JUDGED = np.dtype([("key", "i8"), ("score", "f8")])
# The ends of bouts that have been scored, in a table whose size is a power of two.
Judged = Annotated[Any, JUDGED, 1]
Tools = tuple[General, Networks, Plan, Decisions, Judged]
# These networks are told more than the head-to-head ones, so that a call is more work.
POLICY_WORK, CRITIC_WORK = 2, 4


@inner
def decide(
    tools: Tools,
    p: Position,
    moves: Array,
    n: int,
    earned: float,
    levels: int,
    wavering: float,
    rng: Array,
) -> int:
    """One of the first n moves. The visit earns so many deals, and searches may nest `levels`."""
    networks, _, plan, decisions, _judged = tools
    key, seat = _view_key(p), mover(p)
    note = decisions[upper_half(key) & len(decisions) - 1]
    count_step(plan)
    if note.key != key:
        ratings = scratch(MAX_MOVES, np.float64)
        best = rate_moves(networks, p, moves, n, ratings)
        plan.work += POLICY_WORK
        if note.deals:
            return int(moves[best])  # its place is taken by one that has been searched
        begin_note(plan, note, key, moves, ratings[:n])
    note.earned += earned
    if levels and is_due(plan, note):
        totals, squares = scratch(MAX_LIKELY, np.float64), scratch(MAX_LIKELY, np.float64)
        weight, running = begin_totals(plan, note, totals, squares), word(note.likely)
        # Where the seat can deduce every card, one deal stands for all.
        alike = word(note.deals) if _sees_all(p) else 1
        for deals in range(alike, note.deals + 1, alike):
            world, leaders, earns = copy(p), 0.0, plan.reply_inner_deals * alike
            _redeal(world, plan.rng)
            for i in range(running):
                q, refills = copy(world), plan.reply_refills
                play_until_refill(q, note.moves[i])
                for _step in range(MAX_DECISIONS):
                    n, refills = _next_choice(q, seat, moves, refills)
                    if not n:
                        break
                    play_until_refill(q, decide(tools, q, moves, n, earns, levels - 1, 0.0, rng))
                score = judge(tools, q, seat)
                leaders = leaders if i else score
                totals[i] += score * alike
                squares[i] += (score - leaders) * (score - leaders)
            running = rank(note, totals, squares, running, deals, weight)
            if running == 1 or plan.work >= plan.most_work:
                break
    return any_close_move(note, wavering, rng)


@inner
def judge(tools: Tools, end: Position, seat: int) -> float:
    """`score_bout_end`, kept for the next time where no card is left to draw."""
    networks, duel, plan, _, judged = tools
    key = mix(word(0), seat | end.chair << 3 | end.playing << 6 | end.refill << 12)
    for each in range(end.seats):
        key = mix(key, end.hands[each])
    key = mix(key, end.known)
    note = judged[upper_half(key) & len(judged) - 1]
    if note.key != key or end.deck:
        note.key, note.score = key, score_bout_end(networks, duel, end, seat)
        plan.work += CRITIC_WORK
    return float(note.score)


@inline
def _next_choice(p: Position, seat: int, moves: Array, refills: int) -> tuple[int, int]:
    """Returns the number of choices, which is none where a playout stops, and the refills left."""
    while True:
        if p.refill:
            if not refills:
                return 0, refills
            refills -= 1
            refill(p)
            if is_settled(p, seat) or is_endgame(p):
                return 0, refills
        n = general_choices(p, moves)
        if n > 1:
            return n, refills
        play_until_refill(p, moves[0])


@inline
def _view_key(p: Position) -> int:
    turn = p.mover | p.chair << 3 | p.leader << 6 | p.playing << 9 | p.unasked << 15
    key = mix(word(0), turn << 6 | p.room << 3 | p.trump_shown << 2 | p.taking << 1 | p.discarded)
    key = mix(mix(mix(mix(key, hand_of(p, mover(p))), in_play(p)), p.table), p.open)
    for seat in range(p.seats):
        key = mix(key, p.hands[seat] & p.known | count(p.hands[seat]) << MAX_DECK)
    return key


@inline
def _sees_all(p: Position) -> bool:
    places = count(p.deck & ~p.known)
    for seat in range(p.seats):
        places += seat != p.mover and p.hands[seat] & ~p.known != 0
    return places <= 1


@inline
def _redeal(p: Position, rng: Array) -> None:
    """Deal afresh the cards that the mover cannot see."""
    order, n = scratch(MAX_DECK, np.int64), 0
    shuffle_into(in_play(p) & ~(p.known | p.table | hand_of(p, mover(p))), order, word(0), rng)
    for seat in range(p.seats):
        hidden = p.hands[seat] & ~p.known if seat != p.mover else 0
        p.hands[seat] ^= hidden
        for _ in range(count(hidden)):
            p.hands[seat] |= 1 << order[n]
            n += 1
    face_down = count(p.deck & ~p.known)
    p.deck &= p.known
    for i in range(face_down):
        p.deck_order[1 + i] = order[n + i]
        p.deck |= 1 << order[n + i]
