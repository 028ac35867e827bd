"""A linear policy that learns to beat Beginner by REINFORCE, and then plays as a bot.

It needs the `rl` extra to learn, and keeps its weights in learner.npy in the current folder.

    cd examples
    python learner.py
    durak arena learner:Learner beginner --games 2000 --no-luck
"""

import argparse
from typing import Any

import numpy as np

import durak

WEIGHTS = "learner.npy"
GAMES_A_ROUND = 512
LEARNING_RATE = 0.04


def chances(weights: Any, observations: Any, masks: Any) -> Any:
    """The policy: a softmax over the legal actions, with a weight for each input and action."""
    ratings = np.where(masks, observations.astype(np.float32) @ weights, -np.inf)
    odds = np.exp(ratings - ratings.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def play_round(envs: Any, weights: Any, rng: np.random.Generator) -> tuple[Any, float]:
    """Play each game once. Returns the gradient of the reward, and the mean score."""
    seen, _ = envs.reset(seed=int(rng.integers(1 << 62)))
    playing, results, decisions = np.ones(envs.num_envs, bool), np.zeros(envs.num_envs), []
    while playing.any():
        # Forced moves, and the games that follow a finished one, just take the first legal action.
        actions = seen["action_mask"].argmax(1)
        games = np.flatnonzero(playing & (seen["action_mask"].sum(1) > 1))
        observations = seen["observation"][games]
        policy = chances(weights, observations, seen["action_mask"][games])
        running = policy.cumsum(1)
        actions[games] = (running > rng.random((len(games), 1)) * running[:, -1:]).argmax(1)
        # Taking the choice away from its chances leaves the slope of minus its log-chance.
        policy[np.arange(len(games)), actions[games]] -= 1
        decisions.append((games, observations, policy))
        seen, rewards, terminated, truncated, _ = envs.step(actions)
        results += rewards * playing
        playing &= ~(terminated | truncated)
    games, observations, slopes = map(np.concatenate, zip(*decisions, strict=True))
    advantages = (results - results.mean()).astype(np.float32)[games, None]
    return -(observations * advantages).T @ slopes, (results.mean() + 1) / 2


def train(rounds: int, seed: int = 0) -> Any:
    envs, rng = durak.rl.vector_env(GAMES_A_ROUND, "beginner"), np.random.default_rng(seed)
    inputs = len(durak.rl.observe(durak.Game.new().view(0))["observation"])
    weights = np.zeros((inputs, durak.rl.ACTIONS), np.float32)
    squares = np.zeros_like(weights)
    for number in range(1, rounds + 1):
        gradient, score = play_round(envs, weights, rng)
        # AdaGrad: a weight's steps shrink as its gradients add up.
        squares += gradient**2
        weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1)
        if number % 20 == 0 or number == rounds:
            print(f"{number * GAMES_A_ROUND:,} games: scoring {score:.0%} against Beginner")
    return weights


class Learner:
    """The trained policy as a bot: from a view to an observation, and from an action to a move."""

    def __init__(self, seed: int | None = None) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, view: durak.View) -> durak.Move:
        seen = durak.rl.observe(view)
        action = chances(self.weights, seen["observation"], seen["action_mask"]).argmax()
        return durak.rl.move_of(action, view)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn to beat Beginner.")
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES_A_ROUND} games each")
    np.save(WEIGHTS, train(parser.parse_args().rounds))
