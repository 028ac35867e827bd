"""The general search's inner loop: each turn, played on for some bouts in each world."""

import numpy as np

from ....rules import MAX_SEATS
from ..compile.arguments import Array, FloatRows, WordRows
from ..compile.decorators import entry, inline
from ..compile.primitives import copy, scratch, word
from ..networks.evaluation import Networks
from ..rules.moves import MAX_MOVES, NO_MOVE
from ..rules.play import refill
from ..rules.position import Position, Positions, mover
from ..rules.rng import below, draw_by_odds, random_bits, uniform
from ..search.decisions import MAX_LEVELS, Decisions
from ..search.habit import MOVES_TO_A_GOOD_ONE
from ..search.trace import Traces, note_last_draw, play_noting
from .evaluation import General, general_choices, is_endgame, is_settled
from .repetition import Bouts, is_barred
from .replies import Judged, Plan, Tools, decide, judge
from .styles import SHARP, STYLES, move_by_habit

# Dealing, tracing and counting a playout cost this much, even if every move comes from the notes.
WORK_FOR_A_PLAYOUT = 2
# The bouts added to a playout where a seat plays by habit, which the critic does not expect.
BOUTS_FOR_HABIT = 4


@entry
def play_out_table(
    networks: General,
    duel: Networks,
    plan: Plan,
    decisions: Decisions,
    judged: Judged,
    barred: Bouts,
    worlds: Positions,
    turns: WordRows,
    scores: FloatRows,
    traces: Traces,
) -> None:
    """The mover's score for each turn in each world.

    A trace whose first bout has ended already is not wanted.
    """
    tools = networks, duel, plan, decisions, judged
    rng, styles = scratch(1, np.int64), scratch(MAX_SEATS, np.int64)
    for w in range(len(worlds)):
        world, seed, bouts = worlds[w], random_bits(plan.rng), plan.bouts
        for seat in range(world.seats):
            style = draw_by_odds(word((1 << STYLES) - 1), plan.styles[seat], uniform(plan.rng))
            styles[seat] = SHARP if seat == world.mover else style
            if styles[seat] and world.playing >> seat & 1:
                bouts = plan.bouts + BOUTS_FOR_HABIT
        for t in range(len(turns)):
            rng[0], p, trace = seed, copy(world), traces[w, t]
            wanted, made, left, score = not trace.bout_ended, 0, bouts, -1.0
            while score < 0:
                if turns[t, made] != NO_MOVE:
                    move, made = turns[t, made], made + 1
                else:
                    move = _move_in_style(tools, p, styles[mover(p)], rng)
                play_noting(p, move, trace)
                if not p.refill:
                    continue
                end, left = copy(p), left - 1
                refill(p)
                if wanted and end.deck:
                    note_last_draw(p, world, trace)
                stops = turns[t, made] == NO_MOVE and (left <= 0 or is_endgame(p))
                if is_barred(barred, p):
                    score = 0.5
                elif stops or is_settled(p, mover(world)):
                    score = judge(tools, end, mover(world))
            scores[w, t] = score
            plan.work += WORK_FOR_A_PLAYOUT


@inline
def _move_in_style(tools: Tools, p: Position, style: int, rng: Array) -> int:
    plan, moves = tools[2], scratch(MAX_MOVES, np.int64)
    n = general_choices(p, moves)
    if n == 1:
        return int(moves[0])
    if style != SHARP and below(rng, word(MOVES_TO_A_GOOD_ONE)):
        return move_by_habit(p, style)
    wavering = 0.0 if p.mover == plan.steady else plan.reply_wavering
    return decide(tools, p, moves, n, plan.reply_deals, word(MAX_LEVELS), wavering, rng)
