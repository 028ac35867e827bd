"""The head-to-head search's inner loop: each move, played out in each sampled deal."""

import numpy as np

from ..compile.arguments import Array, Flags, FloatRows, WordRows, Words
from ..compile.decorators import entry, inline
from ..compile.primitives import copy, count, scratch, word
from ..networks.evaluation import Networks
from ..rules.cards import PLAIN
from ..rules.choices import choices
from ..rules.moves import MAX_MOVES, NO_MOVE
from ..rules.play import refill
from ..rules.position import (
    Position,
    Positions,
    attackers,
    cards_wanted,
    defenders,
    hand_of,
    is_open,
    is_over,
    mover,
)
from ..rules.rng import below, shuffle_into
from ..solver.depth_first import Solver
from ..solver.lookahead import LineTree
from .decisions import MAX_LEVELS, Decisions
from .habit import MOVES_TO_A_GOOD_ONE, TOP_TRUMPS, UP_TO_QUEENS, plain_habit_move
from .replies import decide
from .trace import Trace, Traces, note_last_draw, play_noting
from .transpositions import Endgames, Search, Tools, judge

# Beyond this a playout is going round in circles.
MAX_MOVES_IN_A_PLAYOUT = 300
# Dealing, tracing and counting it cost this much, even if every move comes from the notes.
WORK_FOR_A_PLAYOUT = 3


@entry
def play_out(
    networks: Networks,
    search: Search,
    decisions: Decisions,
    endgames: Endgames,
    solver: Solver,
    memory: Words,
    tree: LineTree,
    worlds: Positions,
    by_habit: Flags,
    turns: WordRows,
    scores: FloatRows,
    traces: Traces,
) -> None:
    """Score each turn in each world, with one shuffle of its deck for all.

    `by_habit` says in which worlds the opponent plays by habit, and not as the policy does.
    A trace whose first bout has ended already is not wanted.
    """
    tools = networks, search, decisions, endgames, solver, memory, tree
    for w in range(len(worlds)):
        world = copy(worlds[w])
        shuffle_into(world.deck & ~world.known, world.deck_order, word(1), search.rng)
        for t in range(len(turns)):
            p, trace = copy(world), traces[w, t]
            wanted = not trace.bout_ended
            scores[w, t] = _play_on(tools, p, turns[t], by_habit[w], world, trace)
            if wanted:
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
            play_noting(p, turn[made], trace)
            made += 1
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
            move = plain_habit_move(p, word(PLAIN & UP_TO_QUEENS), word(TOP_TRUMPS))
        elif n > 1:
            earned = 0.0 if by_habit else search.reply_deals
            move = decide(tools, p, moves, n, search.seat, earned, word(MAX_LEVELS))
        play_noting(p, move, trace)
    return judge(tools, p, search.seat, search.depth)


@inline
def _is_third_repetition(search: Search, p: Position, world: Position) -> bool:
    if attackers(p) | defenders(p) != attackers(world) | defenders(world) | world.table:
        return False  # cards have been drawn or discarded since
    for i in range(search.bars):
        if search.barred[i, 0] == hand_of(p, search.seat) and search.barred[i, 1] == p.attacker:
            return True
    return False


@inline
def _finish_trace(p: Position, world: Position, trace: Trace) -> None:
    """Scoring stops at the endgame. Habits finish the first bout, and draw the deck's last card."""
    for _ in range(MAX_MOVES_IN_A_PLAYOUT):
        if p.refill and is_open(p):
            refill(p)
        if is_over(p) or (trace.bout_ended and count(p.deck) != 1):
            break
        play_noting(p, plain_habit_move(p, word(PLAIN), word(0)), trace)
    note_last_draw(p, world, trace)
