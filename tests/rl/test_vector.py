"""The Gymnasium environment, held equal to the PettingZoo one with the library's levels in it."""

import random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from durak import DurakError, IllegalMoveError, Rules, player, rl
from durak.engine.encoding import ALL_RANKS, encode_state
from durak.engine.kernel.rl.episodes import MAX_BOUTS
from durak.players import habit
from durak.players.club import ClubPlayer
from durak.players.random_player import RandomPlayer
from tests.support.tables import LARGER_TABLES, play

pytestmark = pytest.mark.slow
TABLES = [Rules(), Rules(transfer=True), *LARGER_TABLES]
SHOWING = Rules(transfer=True, show_trump=True)
LAPSES = habit.Lapses._fields


def turns(rules, seed, seat, level):
    """Yields what a seat gets at each of its turns in PettingZoo, and the action that it takes.

    It plays like the others but for one move in four at random, so that it both wins and loses.
    """
    env, opponent, rng = rl.env(rules), player(level), random.Random(seed)
    env.reset(seed)
    while True:
        agent = env.agent_selection
        view, is_learner = env.view(agent), agent == f"player_{seat}"
        if not env.terminations[agent]:
            errs = is_learner and rng.random() < 1 / 4
            move = rng.choice(view.legal_moves) if errs else opponent.choose(view)
            action = rl.action_of(move, view)
            if is_learner:
                yield env.last(), action
            env.step(action)
        elif is_learner:
            yield env.last(), 0
            env.reset()
        else:
            env.step(None)


def compare(rules, level, games=3, seat=0, opponent=None):
    """Asserts that each game is its PettingZoo twin at every step, over more than one episode."""
    envs = rl.vector_env(games, opponent or level, rules, seat)
    twins = [turns(rules, 7 + game, seat, level) for game in range(games)]
    seen, _ = envs.reset(seed=7)
    rewards = terminated = truncated = np.zeros(games)
    endings = 0
    while endings < 2 * games:
        lasts, actions = zip(*map(next, twins), strict=True)
        for name, rows in seen.items():
            assert np.array_equal(rows, [last[0][name] for last in lasts])
        assert list(zip(rewards, terminated, truncated, strict=True)) == [x[1:4] for x in lasts]
        endings += terminated.sum()
        seen, rewards, terminated, truncated, _ = envs.step(actions)
    assert envs.observation_space.contains(seen)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_the_kernels_club_observations_and_rewards_are_the_librarys(rules):
    compare(rules, "club", seat=TABLES.index(rules) % rules.seats)


@pytest.mark.parametrize("certain", [*[[lapse] for lapse in LAPSES], LAPSES], ids=str)
@pytest.mark.parametrize("rules", [SHOWING, Rules(seats=3, pack=52)], ids=repr)
def test_the_kernels_beginner_has_the_librarys_lapses(rules, certain, monkeypatch):
    chances = habit.Lapses(*(float(lapse in certain) for lapse in LAPSES))
    monkeypatch.setattr(habit, "AT_HALF_CARE", chances)
    compare(rules, "beginner")


def test_a_bots_class_may_be_the_opponent():
    compare(Rules(seats=3), "club", games=2, seat=1, opponent=ClubPlayer)


def test_a_repetition_is_a_draw_at_the_same_move():
    # After the first bout, the 6c and the 7d are taken by each seat in turn.
    game = play("6c 8s As | Ks | 6s 7d Qs | | h | 2", seats=3)
    envs = rl.vector_env(1, "club", game.rules, seat=2)
    envs.reset(seed=0)
    envs._batch._episodes["position"] = encode_state(game.state, ALL_RANKS)
    envs._report()
    while game.outcome is None:
        move = player("club").choose(view := game.view(game.to_move))
        game.play(move)
        if view.seat == 2:
            seen, rewards, terminated, _, _ = envs.step([rl.action_of(move, view)])
    assert (game.outcome.reason, rewards[0], terminated[0]) == ("repetition", 0, True)
    assert np.array_equal(seen["observation"][0], rl.observe(game.view(2))["observation"])


def random_actions(seen, rng):
    return (seen["action_mask"] * rng.uniform(1, 2, seen["action_mask"].shape)).argmax(1)


def mean_reward(level, games, steps):
    envs, rng = RecordEpisodeStatistics(rl.vector_env(games, level)), np.random.default_rng(0)
    seen, _ = envs.reset(seed=0)
    results = []
    for _ in range(steps):
        seen, _, terminated, _, info = envs.step(random_actions(seen, rng))
        results += info["episode"]["r"][terminated].tolist() if terminated.any() else []
    return np.mean(results)


def test_random_play_is_even_with_the_random_level_and_loses_to_the_others():
    assert abs(mean_reward("random", 64, 400)) < 0.1
    assert mean_reward("club", 64, 200) < mean_reward("beginner", 64, 200) < -0.5


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_searching_levels_are_opponents_too(level):
    assert mean_reward(level, 1, 45) == -1


def test_a_seed_repeats_the_deals_and_the_opponents():
    def run(seed):
        envs, rng = rl.vector_env(3, "beginner"), np.random.default_rng(0)
        seen, _ = envs.reset(seed=seed)
        for _ in range(80):
            seen, *_ = envs.step(random_actions(seen, rng))
        return seen["observation"].tolist()

    assert run(4) == run([4, 5, 6]) != run(5)


@pytest.mark.parametrize("opponent", ["random", RandomPlayer], ids=["kernel", "library"])
def test_a_game_depends_on_its_own_seed_alone(opponent):
    def last_game(seeds):
        envs = rl.vector_env(len(seeds), opponent)
        seen, _ = envs.reset(seed=seeds)
        steps = [seen := envs.step(seen["action_mask"].argmax(1))[0] for _ in range(150)]
        return [step["observation"][-1].tolist() for step in steps]

    assert last_game([7]) == last_game([1, 7]) == last_game([None, 2, 7]) != last_game([1, 8])


def test_a_game_that_goes_on_and_on_is_truncated_and_dealt_again():
    envs = rl.vector_env(1, "club", Rules(seats=6))
    seen, _ = envs.reset(seed=0)
    episode = envs._batch._episodes[0]
    for _ in range(50):
        episode["bouts"] = MAX_BOUTS - 1
        seen, rewards, terminated, truncated, _ = envs.step(seen["action_mask"].argmax(1))
        if truncated[0]:
            break
    assert (rewards[0], terminated[0], truncated[0]) == (0, False, True)
    seen, _, _, truncated, _ = envs.step([0])
    assert seen["action_mask"].any()
    assert not truncated[0]


def test_a_refused_step_changes_no_game():
    envs, twin = rl.vector_env(2), rl.vector_env(2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    legal = twin.reset(seed=0)[0]["action_mask"].argmax(1)
    envs.reset(seed=0)
    for action in (2, -1, 483):
        with pytest.raises(IllegalMoveError, match=f"Action {action} is not legal for game 1"):
            envs.step([legal[0], action])
    for actions in (legal[:1], legal.astype(float)):
        with pytest.raises(DurakError, match="takes 2 whole numbers"):
            envs.step(actions)
    np.testing.assert_equal(envs.step(legal), twin.step(legal))


@pytest.mark.parametrize(
    ("arguments", "code"),
    [((0,), "bad_num_envs"), ((1, "wizard"), "unknown_level"), ((1, "club", None, 2), "bad_seat")],
)
def test_bad_arguments_are_refused_at_once(arguments, code):
    with pytest.raises(DurakError) as refused:
        rl.vector_env(*arguments)
    assert refused.value.code == code
