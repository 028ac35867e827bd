import dataclasses
import random
from collections import Counter
from itertools import islice

import pytest

from durak import DurakError, Game, Rules, situation
from tests.support.tables import LARGER_TABLES, RULE_SETS, play, random_game


def play_out(game, seed=0):
    rng = random.Random(seed)
    while game.outcome is None:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("rules", [*RULE_SETS[::3], *LARGER_TABLES])
def test_any_moment_gives_back_its_view_and_is_a_whole_game(rules):
    *_, finished = random_game(1, rules)
    for ply in {0, 1, *range(finished.ply, 0, -(finished.ply // 4))}:
        view = finished.at(ply).view(ply % rules.seats)
        game = Game.from_view(view, seed=ply)
        assert game.view(view.seat) == view
        assert game.at(ply // 2).view(0).table == finished.at(ply // 2).view(0).table
        assert Game.from_record(game.to_record()).state == game.state


def test_every_moment_of_bouts_with_transfers_gives_back_its_view():
    for game in islice(random_game(3, Rules(transfer=True)), 40):
        assert Game.from_view(game.view(0), 1).view(0) == game.view(0)
    assert any(str(move).startswith(">") for move in game.history)


def test_a_seed_repeats_the_deal_and_games_are_independent():
    view = Game.new(1).view(0)
    first = Game.from_view(view, seed=1)
    assert first.state == Game.from_view(view, seed=1).state != Game.from_view(view, seed=2).state
    assert Game.from_view(view).state != Game.from_view(view).state
    play_out(first)
    assert Game.from_view(view, seed=1).view(0) == view


def test_each_placing_of_the_unseen_cards_is_as_likely_as_any_other():
    view = play("7s 9d Ad Kd Qd Jd 10d | 6c 8c | 9c 10c 6h | h | 0", "7s take").view(0)
    assert len(view.unseen) == 4
    worlds = [Game.from_view(view, seed).state for seed in range(1200)]
    counts = Counter((world.hands[1], world.deck) for world in worlds)
    assert len(counts) == 12, "six hands of two, each with two orders of the deck"
    assert all(65 < count < 135 for count in counts.values())


def test_bouts_already_played_count_towards_a_repetition():
    game = Game.from_position("6c 6d | 7c 6s | 6h 7d | | h | 0", Rules(seats=3))
    history = repeating(game)
    for ply in range(len(history)):
        world = Game.from_view(game.at(ply).view(0), seed=ply)
        assert world.view(1).recent[-1][1] == game.at(ply).view(1).recent[-1][1]
    world = Game.from_view(game.at(len(history) - 1).view(0), seed=1)
    world.play(history[-1])
    assert world.outcome.reason == "repetition"


def repeating(game):
    """Each seat leads the card that it has just picked up, and the next takes it."""
    while game.outcome is None:
        legal = list(map(str, game.legal_moves()))
        game.play(next(move for move in ("take", "done", "6c", *legal) if move in legal))
    assert game.outcome.reason == "repetition"
    return game.history


def test_what_a_situation_leaves_open_is_dealt_too():
    view = situation("6s 7h 9d", "d", 4, (3, 5), ("", "Qs"), table="8c", discard="Ac As")
    games = [Game.from_view(view, seed) for seed in range(80)]
    assert all(game.view(0) == view == game.copy().view(0) for game in games)
    assert {game.view(1).face_up for game in games} == {c for c in view.unseen if c.suit == "d"}
    assert view.forgotten == 21
    assert {len(game.view(1).discard) for game in games} == {23}
    assert len({game.view(1).discard for game in games}) == 80


def test_a_game_from_mid_bout_can_be_dealt_again_but_not_recorded():
    view = situation("6s 7h 9d", "Kd", 6, (3, 5), ("", "Qs"), table="8c")
    game = Game.from_view(view, seed=1)
    for move in "take", "done":
        game.play(move)
    for seat in 0, 1:
        assert Game.from_view(game.view(seat), seed=2).view(seat) == game.view(seat)
    assert play_out(game).at(0).view(0) == view
    with pytest.raises(DurakError, match="mid-bout"):
        game.to_record()


@pytest.mark.parametrize("moves", ["", "7s take done"])
@pytest.mark.parametrize("change", [{"hand": ()}, {"deck_size": 30}, {"hand_sizes": (1, 40)}])
def test_a_view_that_no_game_leads_to_is_refused(moves, change):
    view = play("7s 9d | 6c 8c | Ad 6h | h | 0", moves).view(0)
    with pytest.raises(DurakError, match="No game leads"):
        Game.from_view(dataclasses.replace(view, **change))


def test_a_resigned_game_and_what_is_no_view_are_refused():
    game = Game.new(1)
    game.resign(0)
    with pytest.raises(DurakError, match="resigned"):
        Game.from_view(game.view(0))
    with pytest.raises(DurakError, match="not a view"):
        Game.from_view(game)


def test_a_view_with_its_past_wiped_begins_a_game_of_its_own():
    real = Game.new(1)
    for move in "Kh", "take", "done":
        real.play(move)
    view = dataclasses.replace(real.view(0), history=(), movers=())
    game = Game.from_view(view, seed=1)
    assert (game.view(0), game.ply) == (view, 0)
    assert Game.from_record(play_out(game).to_record()).outcome == game.outcome
