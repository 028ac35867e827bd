"""Showing a trump and hanging epaulettes, as the engine plays them."""

import random
from functools import cache

import pytest

from durak import Game, Rules, analyse, player
from durak.rules import PACK, Show, format_cards, legal_moves
from durak.rules import play as play_move
from tests.support.tables import play

SHOWING = {"transfer": True, "show_trump": True}
DECK = "7s 8s 9s 7c Kc Ac Kd Ad 7h 8h 6h"


@pytest.mark.parametrize("seats", [2, 3])
def test_master_shows_a_high_trump_rather_than_lay_it(seats):
    hands = ["Qc 6c 6d 8d 9d Jd", "Qh 6s 7d 8c 9c Jc", "10c 10d 10s Js As Ks"][:seats]
    game = play(" | ".join([*hands, DECK, "h", "0"]), "Qc", seats=seats, **SHOWING)
    scores = {str(entry.move): entry.score for entry in analyse(game.view(1), seed=1)}
    assert next(iter(scores)) == "^Qh"
    assert scores["^Qh"] > scores[">Qh"]


def small_endgames(count, pack, sizes, rules):
    rng = random.Random(1)
    for _ in range(count):
        cards = rng.sample(pack, sum(sizes))
        hands = cards[: sizes[0]], cards[sizes[0] :]
        yield Game.from_position(" | ".join([*map(format_cards, hands), "", "h", "0"]), rules)


def forces(state, seat, epaulettes, bouts=7):
    """Whether the seat can force a win with so many epaulettes, within so many bouts."""
    if state.outcome:
        return state.outcome.score(seat) == 1 and state.outcome.epaulettes >= epaulettes
    return _forces(state, seat, epaulettes, bouts - (not state.table))


@cache
def _forces(state, seat, epaulettes, bouts):
    results = (forces(play_move(state, m)[0], seat, epaulettes, bouts) for m in legal_moves(state))
    return bouts >= 0 and (any if state.to_move == seat else all)(results)


def test_the_solver_agrees_with_the_rules_where_a_trump_can_be_shown():
    shown = 0
    for game in small_endgames(60, PACK[:12], (3, 3), Rules(**SHOWING)):
        game.play(game.legal_moves()[0])
        for entry in analyse(game.view(1), seed=0):
            after = play_move(game.state, entry.move)[0]
            assert entry.proven
            assert entry.score == 0.5 + (forces(after, 1, 0) - forces(after, 0, 0)) / 2
            shown += isinstance(entry.move, Show)
    assert shown >= 10


def test_master_keeps_its_sixes_for_the_fools_shoulders():
    game = play("6c 6s Ah | 8d 9d 10d | | h | 0")
    master, club = player("master", 0), player("club")
    while game.outcome is None:
        game.play((club if game.to_move else master).choose(game.view(game.to_move)))
    assert (game.outcome.fool, game.outcome.epaulettes) == (1, 2)


def test_the_first_move_forces_as_many_epaulettes_as_any():
    found = []
    for game in small_endgames(120, PACK[:16], (4, 3), Rules()):
        best = analyse(game.view(0), seed=0)[0]
        if best.score == 1:
            found.append(most := sum(forces(game.state, 0, many) for many in range(1, 5)))
            assert forces(play_move(game.state, best.move)[0], 0, most)
    assert {0, 1, 2} <= set(found)
