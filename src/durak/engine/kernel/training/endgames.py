"""Examples for the endgame critic, whose teacher is the search that it guides.

Most endgames are one-sided and teach little. So each one from self-play is varied, a swap of cards
at a time, and a variation is searched the more often the less sure the critic is of it. The
positions that the search visits become examples too.
"""

import numpy as np

from ..compile.arguments import Array, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import count, lowest, scratch, word
from ..networks.evaluation import Networks, expected_score
from ..networks.features import ENDGAME, critic_features
from ..rules.cards import PACK
from ..rules.choices import advance
from ..rules.moves import MAX_MOVES
from ..rules.position import Position, attackers, defenders, is_over, swap_cards
from ..rules.rng import below, uniform
from ..solver.depth_first import Solver
from ..solver.lookahead import LineTree, look_ahead
from .selfplay import CriticExamples, play_to_stage

VARIATIONS = 8
LEAST_SHARE = 0.1
LEAST_WORK, MOST_WORK = 40, 220
# Every visited position that begins a bout becomes an example, and this share of the others.
MID_BOUT_SHARE = 0.4


@entry
def study_endgames(
    networks: Networks,
    p: Position,
    rng: Words,
    solver: Solver,
    memory: Words,
    tree: LineTree,
    examples: CriticExamples,
) -> int:
    """Fill the examples; returns the number of games that they came from."""
    moves, filled, games = scratch(MAX_MOVES, np.int64), 0, 0
    while filled < len(examples):
        play_to_stage(networks, p, rng, word(ENDGAME))
        games += 1
        advance(p, moves)
        for _ in range(0 if is_over(p) else VARIATIONS):
            score = expected_score(networks, p, word(0))
            if uniform(rng) < LEAST_SHARE + 4 * score * (1 - score):
                size, _work = look_ahead(
                    networks, solver, memory, tree, p, word(MOST_WORK), word(LEAST_WORK)
                )
                for node in tree[:size]:
                    if filled < len(examples) and _is_example(node, rng):
                        critic_features(node.position, examples[filled].rows)
                        attacks = node.position.attacker == 0
                        examples[filled].score = node.score if attacks else 1 - node.score
                        filled += 1
            _swap_two_cards(p, rng)
    return games


@inline
def _is_example(node: Array, rng: Array) -> bool:
    if is_over(node.position) or not (node.children or node.exact):
        return False
    return bool(not node.position.table or uniform(rng) < MID_BOUT_SHARE)


@inline
def _swap_two_cards(p: Position, rng: Array) -> None:
    """A card in a hand changes places with any other outside the deck."""
    swap_cards(p, _any_of(attackers(p) | defenders(p), rng), _any_of(PACK & ~p.deck, rng))


@inner
def _any_of(cards: int, rng: Array) -> int:
    for _ in range(below(rng, count(cards))):
        cards &= cards - 1
    return lowest(cards)
