"""Steps a CPU second in the two learning environments.

    python -m benchmarks.learning

The learner plays at random. Only the environment's own calls are timed, after an untimed run that
compiles the kernel, and a step that only deals again is timed but not counted.
"""

import time

import numpy as np

from durak import Rules, rl

SECONDS = 1.0
RUNS = [
    ("Club", 16, "club", Rules()),
    ("Club", 256, "club", Rules()),
    ("Club", 1024, "club", Rules()),
    ("Beginner", 256, "beginner", Rules()),
    ("Club, four seats", 256, "club", Rules(seats=4)),
    ("Expert", 4, "expert", Rules()),
]


def vector_rate(games: int, level: str, rules: Rules, seconds: float) -> float:
    envs, rng = rl.vector_env(games, level, rules), np.random.default_rng(0)
    seen, _ = envs.reset(seed=0)
    steps, spent, ended = 0, 0.0, np.zeros(games, bool)
    while spent < seconds:
        legal_so_far = seen["action_mask"].cumsum(1, np.int16)
        actions = (legal_so_far > rng.random((games, 1)) * legal_so_far[:, -1:]).argmax(1)
        began = time.process_time()
        seen, _, terminated, truncated, _ = envs.step(actions)
        spent += time.process_time() - began
        steps += int(np.count_nonzero(~ended))
        ended = terminated | truncated
    return steps / spent


def aec_rate(seconds: float) -> float:
    env, rng = rl.env(), np.random.default_rng(0)
    env.reset(seed=0)
    steps, spent = 0, 0.0
    while spent < seconds:
        began = time.process_time()
        seen, _, terminated, _, _ = env.last()
        spent += time.process_time() - began
        action = None if terminated else rng.choice(np.flatnonzero(seen["action_mask"]))
        began = time.process_time()
        if terminated:
            env.reset()
        else:
            env.step(action)
            steps += 1
        spent += time.process_time() - began
    return steps / spent


def main() -> None:
    baseline = aec_rate(SECONDS)
    print(f"{'PettingZoo, one move a step':<42}{baseline:>10,.0f}")
    for name, games, level, rules in RUNS:
        vector_rate(games, level, rules, SECONDS / 10)
        rate = vector_rate(games, level, rules, SECONDS)
        label = f"{games} games against {name}"
        print(f"{label:<42}{rate:>10,.0f}{rate / baseline:>9.2f} times")


if __name__ == "__main__":
    main()
