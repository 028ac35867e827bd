"""What every level must do, under every rule set."""

from itertools import islice

import pytest

from durak import Game, player
from durak.players import PLAYERS, SEARCHING
from tests.support.tables import RULE_SETS, play, random_game, reshuffled


def quick(level, seed):
    made = player(level, seed)
    if level in SEARCHING:
        made.budget = 1500
    return made


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("level", PLAYERS)
def test_plays_only_legal_moves_from_either_seat(level, rules):
    computer, chance = quick(level, 1), player("random", 2)
    for seed in range(4):
        game = Game.new(seed, rules)
        while game.outcome is None:
            view = game.view(game.to_move)
            move = (computer if view.seat == seed % 2 else chance).choose(view)
            assert move in view.legal_moves
            game.play(move)


@pytest.mark.parametrize("rules", RULE_SETS[::3])
@pytest.mark.parametrize("level", PLAYERS)
def test_the_choice_does_not_change_when_hidden_cards_are_reshuffled(level, rules):
    differed = 0
    for game in islice(random_game(5, rules), 0, 60, 4):
        seat = game.to_move
        twin = reshuffled(game, seat, 9)
        differed += twin.state.hands != game.state.hands
        assert quick(level, 3).choose(game.view(seat)) == quick(level, 3).choose(twin.view(seat))
    assert differed >= 10


@pytest.mark.parametrize("level", PLAYERS)
def test_refuses_to_move_out_of_turn(level):
    with pytest.raises(ValueError, match="not to move"):
        player(level).choose(play("7s | 8s | | h | 0").view(1))


@pytest.mark.parametrize("level", sorted(SEARCHING))
def test_leads_the_ace_where_the_cheapest_card_loses(level):
    view = play("6s Ac | 7s | | h | 0").view(0)
    assert {str(player(level, seed).choose(view)) for seed in range(10)} == {"Ac"}


def test_an_unknown_level_lists_the_levels():
    with pytest.raises(ValueError, match=r"novice, beginner, amateur, club, .*, master"):
        player("wizard")
