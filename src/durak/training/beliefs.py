"""Teaching the belief network, on fresh games in which the hidden cards are known."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ..engine import belief_network as network
from ..engine.belief_network import Steps, Weights
from ..engine.encoding import blank_position
from ..engine.kernel.networks.clues import CLUE, CLUE_FEATURES, CLUE_ROWS
from ..engine.kernel.rules.cards import PACK_SIZE
from ..engine.kernel.training.embedding import spread_gradients, sum_rows
from ..engine.kernel.training.opponents import PRECIOUS, SPARE, STYLE, play_for_clues
from ..engine.weights import shipped
from ..rules import Rules
from ..workers import Pool
from .checkpoints import Checkpoint, Progress
from .learner import resume

STEPS_A_ROUND, GAMES_A_STEP, CLUES_A_GAME = 10, 128, 36
# JAX compiles for each length of array, so the rows are padded to a multiple of this.
ROWS_AT_A_TIME = 1 << 13
WEIGHT_DECAY = 0.02


@dataclass(frozen=True)
class Plan:
    rounds: int = 200
    rate: float = 0.015
    seed: int = 0
    file_name = network.SHIPPED.name


def train(plan: Plan, folder: Path, _pool: Pool) -> Iterator[Progress]:
    """Train in `folder`, resuming its checkpoint if it has one. Every other step has transfer."""
    steps, rng = plan.rounds * STEPS_A_ROUND, np.random.default_rng(plan.seed)
    schedule = optax.warmup_cosine_decay_schedule(0, plan.rate, steps // 50, steps)
    optimiser = optax.adamw(schedule, weight_decay=WEIGHT_DECAY)

    @jax.jit
    def descend(weights: Weights, gradients: Weights, momentum: Any) -> Any:
        changes, momentum = optimiser.update(gradients, momentum, weights)
        return optax.apply_updates(weights, changes), momentum

    weights = {
        "features": rng.normal(0, 0.1, (CLUE_ROWS, network.WIDTH)).astype(np.float32),
        "output": rng.normal(0, 0.01, (network.WIDTH, network.OUTPUTS)).astype(np.float32),
    }
    momentum, done = optimiser.init(weights), 0
    checkpoint = Checkpoint(folder / "beliefs-checkpoint.npz")
    if checkpoint.path.exists():
        (weights, momentum), done, _ = resume(checkpoint, (weights, momentum))
    for number in range(done + 1, plan.rounds + 1):
        rng, losses = np.random.default_rng((plan.seed, number)), []
        for step in range(STEPS_A_ROUND):
            loss, gradients = _gradients(weights, *play_games(step % 2 == 1, rng))
            weights, momentum = descend(weights, gradients, momentum)
            losses.append(loss)
        games = number * STEPS_A_ROUND * GAMES_A_STEP
        if number == plan.rounds or checkpoint.is_due():
            checkpoint.save(jax.tree.leaves((weights, momentum)), number, games)
            network.save(weights, folder / plan.file_name)
        yield Progress(number, games, {"belief": float(np.mean(losses))})


def play_games(transfer: bool, rng: np.random.Generator) -> tuple[Any, Any, Any]:
    """Each game's clues, all their rows, and whether each opponent played by habit."""
    by_habit = rng.random((GAMES_A_STEP, 2)) < (0.25, 0.5)
    # A third of the games are joined late, as on the analysis board. Most go on to the end.
    first_plies = rng.integers(-90, 45, GAMES_A_STEP)
    last_decks = np.maximum(rng.integers(-30, 20, GAMES_A_STEP), 2)
    clues = np.zeros((GAMES_A_STEP, CLUES_A_GAME), CLUE)
    rows = np.zeros((clues.size * PACK_SIZE, CLUE_FEATURES), np.int16)
    position = blank_position(Rules(transfer=transfer))
    styles, kernel_rng = _styles(by_habit, rng), rng.integers(1 << 62, size=1)
    games = position, kernel_rng, styles, first_plies, last_decks
    n = play_for_clues(shipped(transfer), *games, clues, rows)
    return clues, rows[: n - n % -ROWS_AT_A_TIME], by_habit[:, 1]


def _styles(by_habit: Any, rng: np.random.Generator) -> Any:
    def any_of(*values: float) -> Any:
        return rng.choice(values, by_habit.shape)

    styles = np.zeros(by_habit.shape, STYLE)
    styles["habit"] = by_habit * any_of(1, 1, 0.9, 0.7)
    styles["spare"], styles["precious"] = any_of(*SPARE), any_of(*PRECIOUS)
    styles["temperature"] = np.where(by_habit, 0.02, any_of(0.001, 0.002, 0.004, 0.008))
    styles["lapses"] = np.where(by_habit, any_of(0, 0, 0.03, 0.15), any_of(0, 0.01))
    styles["leads_sets"] = rng.random(by_habit.shape) < np.where(by_habit, 0.6, 0.25)
    return styles


def _gradients(weights: Weights, clues: Any, rows: Any, by_habit: Any) -> tuple[float, Weights]:
    layer = np.asarray(weights["features"])
    sums = np.empty((len(rows), network.WIDTH), np.float32)
    sum_rows(layer, rows, sums)
    suspects = network.as_flags(clues["suspects"])
    # Where each row's effects belong. Those of the padding go past the end, and are dropped.
    places = np.full(len(rows), suspects.size, np.int32)
    places[: np.count_nonzero(suspects)] = np.flatnonzero(suspects)
    targets = network.as_flags(clues["held"].T), by_habit
    loss, (output, of_sums) = _loss_and_gradients(
        {"output": weights["output"]}, sums, places, network.steps_of(clues.T), *targets
    )
    features = np.zeros_like(layer)
    spread_gradients(np.asarray(of_sums), rows, features)
    return float(loss), {"features": features, **output}


def _loss(weights: Weights, sums: Any, places: Any, steps: Steps, held: Any, by_habit: Any) -> Any:
    """The log loss after each clue: of the style, and of each card's chance in the true one."""
    turns, games, cards = steps.suspects.shape
    effects = jnp.zeros((games * turns * cards, network.OUTPUTS))
    effects = effects.at[places].set(network.effects_of(weights, sums, jnp), mode="drop")
    effects = effects.reshape(games, turns, cards, -1).transpose(1, 3, 0, 2)

    def advance(chances: Any, clue: Any) -> Any:
        chances, evidence = network.advance(chances, clue[0], clue[1], jnp)
        return chances, (jnp.where(by_habit[:, None], *chances[::-1]), evidence)

    _, (chances, evidence) = jax.lax.scan(
        advance, network.first_chances(steps, jnp), (steps, effects)
    )
    right = jnp.clip(jnp.where(held, chances, 1 - chances), network.LEAST_CHANCE)
    of_cards = -((steps.suspects - steps.laid) * jnp.log(right)).sum(-1)
    of_style = optax.sigmoid_binary_cross_entropy(evidence.cumsum(0), by_habit)
    used = steps.suspects.any(-1)
    return ((of_cards + of_style) * used).sum() / used.sum()


_loss_and_gradients = jax.jit(jax.value_and_grad(_loss, argnums=(0, 1)))
