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
    NO_MOVE,
    PASS,
    Array,
    Position,
    cards_wanted,
    hand_of,
    is_defending,
    is_open,
    is_over,
    mover,
    play,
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
def rate_first_moves(
    networks: Networks, world: Position, made: Array, moves: Array, ratings: Array
) -> None:
    """The policy's ratings once some moves are `made`, as gaps to the best of its `choices`.

    It has learned only those, so no other move is put first.
    """
    p, learned = copy(world), scratch(MAX_MOVES, np.int64)
    for move in made:
        play(p, move)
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
    turns: Array,
    scores: Array,
    traces: Array,
) -> None:
    """Score each turn in each world, with one shuffle of its deck for all.

    `by_habit` says in which worlds the opponent plays by habit, and not as the policy does.
    """
    search = tools[1]
    for w in range(len(worlds)):
        world = copy(worlds[w])
        shuffle_into(world.deck & ~world.known, world.deck_order, word(1), search.rng)
        for t in range(len(turns)):
            p, trace = copy(world), traces[w, t]
            scores[w, t] = _play_on(tools, p, turns[t], by_habit[w], world, trace)
            _finish_trace(p, world, trace)
            search.work += WORK_FOR_A_PLAYOUT


@inline
def _play_on(
    tools: Tools,
    p: Position,
    turn: Array,
    by_habit: bool,
    world: Position,
    trace: Trace,
) -> float:
    """After the turn, both play from their own views, through some refills or to the endgame."""
    search, moves = tools[1], scratch(MAX_MOVES, np.int64)
    refills, made = search.refills, 0
    for _ in range(MAX_MOVES_IN_A_PLAYOUT):
        if p.refill:
            if cards_wanted(p) and not is_open(p) and turn[made] == NO_MOVE:
                if not refills:
                    break
                refills -= 1
            refill(p)
            if search.bars and _is_third_repetition(search, p, world):
                return 0.5
        if turn[made] != NO_MOVE:
            _play(p, turn[made], world, trace)
            made += 1
            if turn[made] == NO_MOVE and not trace.bout_ended:
                _note_answers(p, search.seat, trace)
            continue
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
