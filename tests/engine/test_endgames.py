"""The solver against plain minimax over `rules`."""

import random
from functools import cache

import pytest

from durak import Game, Rules, analyse, player
from durak.rules import PACK, Suit, format_cards, legal_moves
from durak.rules import play as after
from tests.support.tables import play

CYCLE = "6s take done 6c >6s take done 7s take done 7c >7s take done"


@cache
def minimax(state):
    """Seat 0's score. A state carries its own repetitions, so the cache is exact."""
    if state.outcome:
        return state.outcome.score(0)
    best = 1.0 - state.to_move
    scores = []
    for move in legal_moves(state):
        child = after(state, move)[0]
        scores.append(minimax(child._replace(discard=PACK[:1], known=((), ()))))
        if scores[-1] == best:
            break
    return min(scores) if state.to_move else max(scores)


def assert_exact(game):
    seat = game.to_move
    entries = analyse(game.view(seat), seed=0)
    assert all(entry.proven and entry.error == 0 for entry in entries)
    exact = {move: abs(seat - minimax(after(game.state, move)[0])) for move in game.legal_moves()}
    assert {entry.move: entry.score for entry in entries} == exact
    assert entries[0].score == max(exact.values())


@pytest.mark.parametrize(("transfer", "most"), [(False, 8), (True, 6)])
def test_every_move_has_its_minimax_score(transfer, most):
    rng = random.Random(transfer)
    for _ in range(120):
        # Few ranks, so that there are cards to add and to transfer.
        cards = rng.sample(PACK[:20], rng.randint(3, most))
        deck = [card for card in cards if card.suit is Suit.HEARTS][: rng.randint(0, 1)]
        held = [card for card in cards if card not in deck]
        cut = rng.randint(1, len(held) - 1)
        parts = " | ".join(map(format_cards, (held[:cut], held[cut:], deck)))
        game = Game.from_position(f"{parts} | h | {rng.randint(0, 1)}", Rules(transfer=transfer))
        for _ in range(6):
            if game.outcome is None:
                assert_exact(game)
                game.play(rng.choice(game.legal_moves()))


def test_a_forced_move_is_proven_too():
    (entry,) = analyse(play("7s | 8s | | h | 0", "7s 8s/7s").view(0))
    assert (str(entry.move), entry.score, entry.proven) == ("done", 0.5, True)


def test_a_third_repetition_is_seen_as_a_draw():
    def score_of_done(moves):
        game = play("6s 6c Kd Ad | 7s 7c Jd Qd | | h | 0", moves, transfer=True)
        return analyse(game.view(game.to_move))[0].score

    once = CYCLE.removesuffix(" done")
    assert score_of_done(once) == 1
    assert score_of_done(f"{CYCLE} {once}") == 0.5


def test_when_lost_it_does_better_against_the_club_player_than_the_cheapest_card_does():
    def score(position, level):
        game, players = play(position), (player(level, 0), player("club"))
        while game.outcome is None:
            game.play(players[game.to_move].choose(game.view(game.to_move)))
        return game.outcome.score(0)

    rng, lost = random.Random(0), []
    while len(lost) < 80:
        cards = rng.sample(PACK, 10)
        position = f"{format_cards(cards[:5])} | {format_cards(cards[5:])} | | h | 0"
        if analyse(play(position).view(0))[0].score == 0:
            lost.append(position)
    assert sum(score(p, "master") - score(p, "club") for p in lost) >= 8


def test_what_cannot_be_proven_within_the_budget_is_not_called_proven():
    game = play("Qc Qh 7s 8s Js As | 9c Ac Ad 9h 10h Kh Ah 6s Qs Ks | | s | 1")
    entries = analyse(game.view(1), seed=0, budget=1)
    assert len(entries) == len(game.legal_moves())
    assert not any(entry.proven for entry in entries)
    assert all(entry.error > 0 for entry in entries)
