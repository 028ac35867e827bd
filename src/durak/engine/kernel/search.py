"""The head-to-head search's inner loop: each move, played out in each sampled deal."""

import numpy as np

from .cards import PLAIN, whole_ranks
from .choices import can_cover, choices
from .compiler import entry, inline, inner
from .habit import TOP_TRUMPS, UP_TO_QUEENS, habit_move
from .intrinsics import copy, count, lesser, scratch, word
from .network import Networks, rate_moves
from .notes import Search, Tools, judge
from .position import (
    MAX_MOVES,
    PASS,
    Array,
    Position,
    cards_wanted,
    hand_of,
    is_defending,
    is_open,
    is_over,
    mover,
    play_until_refill,
    refill,
    transferable,
)
from .replies import MAX_LEVELS, decide
from .rng import below, shuffle_into
from .trace import Trace, note_deck_end, note_discard, note_hands, note_move, note_take

# Beyond this a playout is going round in circles.
MAX_MOVES_IN_A_PLAYOUT = 300
# Dealing, tracing and counting it cost this much, even if every move comes from the notes.
WORK_FOR_A_PLAYOUT = 3
# An opponent who plays by habit still makes one move in so many as the policy would.
MOVES_TO_A_GOOD_ONE = 8


@entry
def rate_first_moves(networks: Networks, p: Position, moves: Array, ratings: Array) -> None:
    """The policy's ratings. It has learned only its `choices`, so no other move is put first."""
    learned = scratch(MAX_MOVES, np.int64)
    n = choices(p, learned)
    own = scratch(MAX_MOVES, np.float64)
    top = own[rate_moves(networks, p, learned, n, own)]
    rate_moves(networks, p, moves, len(moves), ratings)
    for i in range(len(moves)):
        ratings[i] = lesser(ratings[i] - top, 0.0)


@entry
def play_out(
    tools: Tools,
    worlds: Array,
    by_habit: Array,
    moves: Array,
    scores: Array,
    traces: Array,
) -> None:
    """Score each move in each world, with one shuffle of its deck for all.

    `by_habit` says in which worlds the opponent plays by habit, and not as the policy does.
    """
    networks, search = tools[0], tools[1]
    for w in range(len(worlds)):
        world = copy(worlds[w])
        shuffle_into(world.deck & ~world.known, world.deck_order, word(1), search.rng)
        for m in range(len(moves)):
            p, trace = copy(world), traces[w, m]
            _play(p, moves[m], world, trace)
            _note_answers(p, search.seat, trace)
            if moves[m] & world.open:
                search.work += _cover_the_rest(networks, p, world, trace)
            scores[w, m] = _play_on(tools, p, by_habit[w], world, trace)
            _finish_trace(p, world, trace)
            search.work += WORK_FOR_A_PLAYOUT


@inline
def _play_on(
    tools: Tools,
    p: Position,
    by_habit: bool,
    world: Position,
    trace: Trace,
) -> float:
    """Both sides play from their own views, through so many refills or to the endgame."""
    search, moves = tools[1], scratch(MAX_MOVES, np.int64)
    refills = search.refills
    for _ in range(MAX_MOVES_IN_A_PLAYOUT):
        if p.refill:
            if cards_wanted(p) and not is_open(p):
                if not refills:
                    break
                refills -= 1
            refill(p)
            if search.bars and _is_third_repetition(search, p, world):
                return 0.5
        if is_over(p) or is_open(p):
            break
        n = choices(p, moves)
        move = moves[0]
        if (
            n > 1
            and by_habit
            and mover(p) != search.seat
            and below(search.rng, word(MOVES_TO_A_GOOD_ONE))
        ):
            move = habit_move(p, word(PLAIN & UP_TO_QUEENS), word(TOP_TRUMPS))
        elif n > 1:
            earned = 0.0 if by_habit else search.reply_deals
            move = decide(tools, p, moves, n, search.seat, earned, word(MAX_LEVELS))
        _play(p, move, world, trace)
    return judge(tools, p, search.seat, search.depth)


@inline
def _is_third_repetition(search: Search, p: Position, world: Position) -> bool:
    if p.attackers | p.defenders != world.attackers | world.defenders | world.table:
        return False  # cards have been drawn or discarded since
    for i in range(search.bars):
        if search.barred[i, 0] == hand_of(p, search.seat) and search.barred[i, 1] == p.attacker:
            return True
    return False


@inline
def _cover_the_rest(networks: Networks, p: Position, world: Position, trace: Trace) -> int:
    """Go on with a defence once begun. Otherwise any card would score as Take does, by taking."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    work = 0
    while p.open and can_cover(p.defenders, p.open) and not is_open(p):
        n = word(0)
        for move in moves[: choices(p, moves)]:
            if move and can_cover(p.defenders & ~move, p.open & ~move):
                moves[n] = move
                n += 1
        _play(p, moves[rate_moves(networks, p, moves, n, ratings)], world, trace)
        work += 1
    return work


@inner
def _play(p: Position, move: int, world: Position, trace: Trace) -> None:
    """`play_until_refill`, noting the first bout of a playout that began at `world`."""
    if not trace.bout_ended:
        seat = mover(world)
        mine, theirs = hand_of(world, seat), hand_of(world, 1 - seat)
        note_move(trace, move, is_defending(p), p.open)
        if move == PASS and p.taking:
            i_take = p.attacker != seat
            note_take(trace, p.table, mine, theirs, mine if i_take else theirs, i_take)
        elif move == PASS and not p.open:
            note_discard(trace, p.table, mine, theirs)
    play_until_refill(p, move)


@inline
def _note_answers(p: Position, seat: int, trace: Trace) -> None:
    if seat != p.attacker:
        trace.can_add = p.room > 0 and p.attackers & whole_ranks(p.table) != 0
    elif is_defending(p):
        trace.can_beat = can_cover(p.defenders, p.open)
        trace.can_transfer = transferable(p) != 0 and count(p.attackers) > count(p.open)


@inline
def _finish_trace(p: Position, world: Position, trace: Trace) -> None:
    """Scoring stops at the endgame. Habits finish the first bout, and draw the deck's last card."""
    seat = mover(world)
    for _ in range(MAX_MOVES_IN_A_PLAYOUT):
        if p.refill and is_open(p):
            refill(p)
        if is_over(p) or (trace.bout_ended and count(p.deck) != 1):
            break
        _play(p, habit_move(p, word(PLAIN), word(0)), world, trace)
    note_hands(trace, hand_of(p, seat), hand_of(p, 1 - seat))
    if world.deck and not p.deck:
        note_deck_end(trace, hand_of(p, seat) >> p.deck_order[0] & 1 == 1, p.attacker == seat)
