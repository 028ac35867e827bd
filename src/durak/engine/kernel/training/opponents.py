"""Games against opponents of both styles, written down as clues for the belief network.

A sharp opponent is the policy, at some temperature. One who plays by habit has quirks of their own,
and lapses now and then. The observer plays in either style, so that all positions come up.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, ShortRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, lowest, scratch, word
from ..networks.clues import CLUE, DEAL, I_LED, MIDGAME, write_clues
from ..networks.evaluation import Networks, rate_moves
from ..networks.layers import softmax
from ..rules.cards import PLAIN, rank_of
from ..rules.choices import choices
from ..rules.dealing import deal_head_to_head
from ..rules.moves import MAX_MOVES
from ..rules.play import play
from ..rules.position import Position, attackers, hand_of, mover
from ..rules.rng import below, uniform
from ..search.habit import TOP_TRUMPS, UP_TO_QUEENS, plain_habit_move

MAX_HISTORY = 96
STYLE = np.dtype(
    [
        ("habit", "f8"),  # the share of moves made by habit; the policy makes the rest
        ("spare", "i8"),  # as in `habit_move`
        ("precious", "i8"),
        ("temperature", "f8"),
        ("lapses", "f8"),  # the share of moves made at random
        ("leads_sets", "i8"),
    ],
    align=True,
)
Styles = Annotated[Any, STYLE, 2]
GamesOfClues = Annotated[Any, CLUE, 2]
SPARE, PRECIOUS = (PLAIN, PLAIN & UP_TO_QUEENS), (0, TOP_TRUMPS)
# A player who searches parts from the policy more as the deck runs out.
LATE_HEAT = 8


@entry
def play_for_clues(
    networks: Networks,
    p: Position,
    rng: Words,
    styles: Styles,
    first_plies: Words,
    last_decks: Words,
    clues: GamesOfClues,
    rows: ShortRows,
) -> int:
    """Write each game down from its first ply to its last deck; returns the rows written.

    A game has two styles, the observer's and then the opponent's, and a row of `clues`.
    """
    written, history = 0, scratch(MAX_HISTORY, np.int64)
    for game in range(len(clues)):
        # The start is kept where its first clue will be.
        opening = clues[game, 0].before
        deal_head_to_head(p, rng)
        clues[game, 0].before, seat, length, turns = p, below(rng, 2), 0, 1
        first_kind = I_LED + (seat != p.attacker) if below(rng, 3) else DEAL
        for ply in range(1, MAX_HISTORY):
            move = _choose(networks, p, styles[game, word(mover(p) != seat)], rng)
            after = copy(p)
            play(after, move)
            if count(after.deck) < last_decks[game] or turns == clues.shape[1]:
                break
            turns += mover(p) != seat
            history[length] = move
            length += 1
            play(p, move)
            if ply == first_plies[game]:
                clues[game, 0].before, length, turns, first_kind = p, 0, 1, MIDGAME
        clues[game, 0].suspects = (hand_of(p, 1 - seat) | p.deck) & ~p.known
        written += write_clues(
            opening, history[:length], seat, first_kind, clues[game], rows[written:]
        )[1]
    return written


@inner
def _choose(networks: Networks, p: Position, style: Array, rng: Array) -> int:
    moves = scratch(MAX_MOVES, np.int64)
    n = choices(p, moves)
    if n == 1 or uniform(rng) < style.lapses:
        return int(moves[below(rng, n)])
    if uniform(rng) < style.habit:
        move = plain_habit_move(p, style.spare, style.precious)
        if p.table or not style.leads_sets:
            return move
        others = attackers(p) & rank_of(lowest(move)) & style.spare & ~move
        return int(move | others & -others if p.room > 1 else move)
    move = moves[_by_policy(networks, p, moves, n, style.temperature, rng)]
    return int(move if p.table or p.transfer or style.leads_sets else move & -move)


@inline
def _by_policy(
    networks: Networks, p: Position, moves: Array, n: int, temperature: float, rng: Array
) -> int:
    ratings, chances = scratch(MAX_MOVES, np.float64), scratch(MAX_MOVES, np.float64)
    rate_moves(networks, p, moves, n, ratings)
    softmax(ratings, n, temperature * (1 + LATE_HEAT / count(p.deck)), chances)
    point = uniform(rng)
    for i in range(n - 1):
        point -= chances[i]
        if point < 0:
            return i
    return n - 1
