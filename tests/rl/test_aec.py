"""The PettingZoo environment, and the observations and actions that both environments use."""

import subprocess
import sys
from itertools import islice

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from durak import DurakError, Game, IllegalMoveError, Rules, player, rl, situation
from durak.rules import parse_move
from tests.support.tables import LARGER_TABLES, play, random_game, reshuffled

TABLES = [Rules(), *LARGER_TABLES]


# A seat that has finished has no legal action, and PettingZoo remarks on that. Nothing else passes.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_pettingzoos_own_tests_pass(rules):
    api_test(rl.env(rules=rules))
    seed_test(lambda: rl.env(rules=rules))


def test_pettingzoos_render_test_passes():
    render_test(rl.env)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_an_observation_is_the_same_wherever_the_hidden_cards_lie(rules):
    env = rl.env(rules)
    env.reset()
    for game in islice(random_game(1, rules), 0, 60, 11):
        for seat, agent in enumerate(env.possible_agents):
            env.unwrapped.game = game
            seen = env.observe(agent)
            env.unwrapped.game = twin = reshuffled(game, seat, game.ply)
            assert game.ply or twin.state.hands != game.state.hands
            np.testing.assert_equal(env.observe(agent), seen)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_the_mask_has_one_action_for_each_legal_move(rules):
    for game in random_game(2, rules):
        view = game.view(game.to_move or 0)
        moves = [rl.move_of(a, view) for a in np.flatnonzero(rl.observe(view)["action_mask"])]
        assert sorted(moves, key=str) == sorted(view.legal_moves, key=str)


@pytest.mark.parametrize(
    ("trump", "move", "action"),
    [
        ("s", "take", 0),
        ("s", "done", 1),
        ("s", "2c", 2),
        ("c", "2c", 9),
        ("h", "7c+7s", 2 + 15 * 5 + 0b0101 - 1),
        ("s", "Ac+Ad+Ah+As", 196),
        ("s", ">2c", 197),
        ("c", "^2c", 9),
        ("s", "3d/2d", 392 + 7 + 1),
        ("d", "7d/Kh", 392 + 7 * 5 + 3 + 1),
        ("s", "As/Ks", 482),
    ],
)
def test_actions_keep_their_numbers(trump, move, action):
    view = play(f"2c | 3c | | {trump} | 0", pack=52).view(0)
    assert rl.action_of(parse_move(move, 52), view) == action < rl.ACTIONS == 483


@pytest.mark.parametrize("trump", "cdhs")
def test_defences_against_open_attacks_of_several_ranks_have_their_own_numbers(trump):
    view = situation(
        hand="10h Ah Jd As Ac 7c",
        trump=trump,
        deck_size=10,
        table="9s/7s 7h 9h 7d 9d 9c",
        rules=Rules(transfer=True),
    )
    mask = rl.observe(view)["action_mask"]
    assert len(mask) == 483
    moves = [rl.move_of(action, view) for action in np.flatnonzero(mask)]
    assert sorted(moves, key=str) == sorted(view.legal_moves, key=str)
    if trump == "s":
        assert rl.action_of(parse_move("10h/7h"), view) == 392 + 7 * 8 + 2
        assert rl.action_of(parse_move("10h/9h"), view) == 2 + 5 * (4 * 8 + 2) + 4 - 1


def test_an_observation_reads_as_the_manual_says():
    position = "6c 6s 7h | 7c 8d | 9d Ad Kd | Qs 8h | h | 0"
    view = play(position, "6c 7c/6c 7h take", seats=3, pack=36).view(2)
    row = rl.observe(view)["observation"]
    ones = {
        name: np.flatnonzero(row[part]).tolist() for name, part in rl.layout(view.rules).items()
    }
    assert len(ones.pop("discard")) == 26
    assert ones == {
        "hand": [13, 29, 33],
        "table": [0, 4, 7],
        "open": [7],
        "face_up": [11],
        "unseen": [2, 9, 26],
        "known": [],
        "hand_sizes": [0, 1, 2, 36, 72],
        "deck_size": [0, 1],
        "out": [],
        "to_move": [1],
        "attacker": [1],
        "defender": [2],
        "leader": [1],
        "chair": [1],
        "room": [],
        "taking": [0],
    }


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_each_agent_is_rewarded_once_with_its_result(rules):
    env, rewards = rl.env(rules), {}
    env.reset(seed=5)
    assert env.game.state == Game.new(5, rules).state
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        if terminated:
            rewards[agent] = reward
            env.step(None)
        else:
            assert (reward, agent) == (0, f"player_{env.game.to_move}")
            env.step(rl.action_of(player("club").choose(view := env.view(agent)), view))
    scores = [env.game.outcome.score(seat) for seat in range(rules.seats)]
    assert [rewards[agent] for agent in env.possible_agents] == [2 * each - 1 for each in scores]


def test_a_reset_without_a_seed_deals_afresh_and_repeats_after_the_same_seed():
    def deals():
        env = rl.env()
        return [env.reset(seed) or env.game.state for seed in (np.int64(3), None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


@pytest.mark.parametrize("action", [0, -1, 483, None, 62.0, "7s"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = rl.env()
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError, match="mask allows"):
        env.step(action)
    assert env.game.ply == 0


def test_rendering_shows_the_selected_agents_view(capsys):
    env = rl.env(render_mode="ansi")
    env.reset(seed=0)
    assert env.render() == str(env.view(env.agent_selection))
    rl.env(render_mode="human").reset(seed=0)
    assert capsys.readouterr().out.strip() == env.render().strip()
    with pytest.raises(DurakError, match="'ansi'"):
        rl.env(render_mode="rgb_array")


WITHOUT_THE_EXTRA = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
import durak
durak.rl.env
assert "numpy" not in sys.modules
assert durak.rl.observe(durak.Game.new(0).view(0))["observation"].any()
assert "numba" not in sys.modules
for make in durak.rl.env, lambda: durak.rl.vector_env(1):
    try:
        make()
    except ImportError as error:
        print(error)
"""


def test_without_the_extra_a_policy_can_play_and_the_environments_say_what_to_install():
    said = subprocess.check_output([sys.executable, "-c", WITHOUT_THE_EXTRA], text=True)
    assert said.count('pip install ".[rl]"') == 2
