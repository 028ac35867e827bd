"""The general search's inner loop: each turn, played on for some bouts in each world."""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ..compile.arguments import FloatRows, WordRows
from ..compile.decorators import entry
from ..compile.primitives import copy, scratch, word
from ..networks.evaluation import Networks
from ..rules.moves import NO_MOVE
from ..rules.play import refill
from ..rules.position import Positions, mover
from ..rules.rng import draw_by_odds, random_bits, uniform
from ..search.trace import Traces, note_last_draw, play_noting
from .evaluation import General, is_endgame, is_settled, score_bout_end
from .repetition import Bouts, is_barred
from .styles import SHARP, STYLES, move_in_style

PLAN = np.dtype(
    [
        ("rng", "i8", 1),
        ("styles", "f8", (MAX_SEATS, STYLES)),  # each seat's chances of each
        ("bouts", "i8"),  # that a playout lasts among sharp seats
        ("bouts_by_habit", "i8"),  # and where one plays by habit, which the critic does not expect
        ("temperature", "f8"),  # how loosely the other sharp seats follow the policy
    ]
)
Plan = Annotated[Any, PLAN, 0]
# Scoring a playout, and its moves besides the policy's, take as long as so many of the policy's.
WORK_FOR_A_PLAYOUT = 3


@entry
def play_out_table(
    networks: General,
    duel: Networks,
    plan: Plan,
    barred: Bouts,
    worlds: Positions,
    turns: WordRows,
    scores: FloatRows,
    traces: Traces,
) -> int:
    """The mover's score for each turn in each world; returns the work.

    A trace whose first bout has ended already is not wanted.
    """
    work, rng, styles = 0, scratch(1, np.int64), scratch(MAX_SEATS, np.int64)
    for w in range(len(worlds)):
        world, seed, bouts = worlds[w], random_bits(plan.rng), plan.bouts
        for seat in range(world.seats):
            style = draw_by_odds(word((1 << STYLES) - 1), plan.styles[seat], uniform(plan.rng))
            styles[seat] = SHARP if seat == world.mover else style
            bouts = plan.bouts_by_habit if styles[seat] and world.playing >> seat & 1 else bouts
        for t in range(len(turns)):
            rng[0], p, trace = seed, copy(world), traces[w, t]
            wanted, made, left, score = not trace.bout_ended, 0, bouts, -1.0
            while score < 0:
                if turns[t, made] != NO_MOVE:
                    move, made = turns[t, made], made + 1
                else:
                    temperature = plan.temperature * (p.mover != world.mover)
                    move, asked = move_in_style(networks, p, styles[mover(p)], temperature, rng)
                    work += asked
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
                    score = score_bout_end(networks, duel, end, mover(world))
            scores[w, t], work = score, work + WORK_FOR_A_PLAYOUT
    return work
