"""Gradient steps for the policies and the critics.

A position switches on about 3% of a first layer's rows, and XLA would multiply by all of them,
so the kernel sums those rows and spreads their gradients. JAX and Optax do the rest.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ..engine.kernel.networks.layers import POLICY_SCALE, STEPS
from ..engine.kernel.training.embedding import spread_gradients, sum_rows
from ..engine.weights import aligned_zeros, blank_networks, by_name, fill
from .checkpoints import Checkpoint

Arrays = dict[str, Any]
Loss = Callable[[Arrays, Arrays, Arrays], Any]

# Each layer of 16-bit rows, and the field of an example that lists its rows.
SPARSE_LAYERS = {"features": "rows", "moves": "moves"}
# Moves are weighed by a softer copy of the policy, so that capacity goes to close decisions,
# with a floor, so that a move once rated badly can still be rediscovered.
FOCUS_TEMPERATURE, FOCUS_FLOOR = 0.02, 0.02
# Muon's steps have a fixed size per matrix; this brings them in line with Adam's.
MUON_GAIN = 4.0
WEIGHT_DECAY = 0.02
# A row that no position ever switches on stays so near zero that it takes no room in a file.
FIRST_SPREADS = {"features": 0.001, "moves": 0.001, "output": 0.02}


class Learner(NamedTuple):
    weights: Arrays
    momentum: Any


def _trunk(weights: Arrays, sums: Arrays) -> Any:
    second, third = weights["second"], weights["third"]
    hidden = jax.nn.relu(sums["features"]) @ second[:-1] + second[-1]
    return jax.nn.relu(hidden) @ third[:-1] + third[-1]


def critic_logits(weights: Arrays, sums: Arrays) -> Any:
    return jax.nn.relu(_trunk(weights, sums)) @ weights["output"]


def policy_ratings(weights: Arrays, sums: Arrays) -> Any:
    return jax.nn.relu(_trunk(weights, sums)[:, None] + sums["moves"]) @ weights["output"]


def critic_loss(weights: Arrays, sums: Arrays, targets: Arrays) -> Any:
    return optax.sigmoid_binary_cross_entropy(critic_logits(weights, sums), targets["score"]).mean()


def policy_loss(weights: Arrays, sums: Arrays, targets: Arrays) -> Any:
    """The variance of the ratings' errors within a position: only differences matter."""
    ratings, used = policy_ratings(weights, sums), targets["used"]
    focus = jax.nn.softmax(ratings / (POLICY_SCALE * FOCUS_TEMPERATURE), where=used)
    focus = jax.lax.stop_gradient(focus + FOCUS_FLOOR * used)
    errors = ratings - POLICY_SCALE * targets["scores"]
    centre = (focus * errors).sum(1, keepdims=True) / focus.sum(1, keepdims=True)
    return (focus * (errors - centre) ** 2).sum(1).mean()


_MUON = optax.contrib.scale_by_muon(
    beta=0.9,
    weight_dimension_numbers=lambda weights: jax.tree.map(
        lambda _: optax.contrib.MuonDimensionNumbers(), weights
    ),
)
# Both give a direction; the learning rate is applied in `_descend`.
_OPTIMISER = optax.partition(
    {
        "adam": optax.scale_by_adam(b2=0.995),
        "muon": optax.chain(_MUON, optax.scale(MUON_GAIN)),
    },
    lambda weights: {name: "muon" if name in ("second", "third") else "adam" for name in weights},
)


def new_learner(network: Any, rng: np.random.Generator) -> Learner:
    """Random weights in the shapes of one of the kernel's networks."""
    weights = {}
    for name in network.dtype.names:
        shape = network[name].shape
        scale = FIRST_SPREADS.get(name, (2 / shape[0]) ** 0.5)
        weights[name] = jnp.asarray(rng.normal(0, scale, shape), jnp.float32)
    return Learner(weights, _OPTIMISER.init(weights))


def learner_from(network: Any) -> Learner:
    """The reverse of `export`, for one of the kernel's networks."""
    weights = {
        name: jnp.array(network[name] * STEPS.get(name, 1), jnp.float32)
        for name in network.dtype.names
    }
    return Learner(weights, _OPTIMISER.init(weights))


def resume(checkpoint: Checkpoint, like: Any) -> tuple[Any, int, int]:
    """A checkpoint's arrays in a tree of this shape, and its rounds and games."""
    structure: Any = jax.tree.structure(like)
    arrays, rounds, games = checkpoint.load(structure.num_leaves)
    return structure.unflatten(map(jnp.array, arrays)), rounds, games


def sparse_sums(weights: Arrays, rows: Arrays) -> Arrays:
    sums = {}
    for name, lists in rows.items():
        layer = np.asarray(weights[name])
        sums[name] = aligned_zeros((*lists.shape[:-1], layer.shape[1]), np.float32)
        sum_rows(layer, _flat(lists), _flat(sums[name]))
    return sums


def sparse_rows(examples: Any) -> Arrays:
    fields = {name: field for name, field in SPARSE_LAYERS.items() if field in examples.dtype.names}
    return {name: np.ascontiguousarray(examples[field]) for name, field in fields.items()}


def learn(learner: Learner, examples: Any, rate: float) -> tuple[Learner, float]:
    """One step on a batch of examples; returns the loss too."""
    rows = sparse_rows(examples)
    if "moves" in rows:
        of = policy_loss
        targets = {"scores": examples["scores"], "used": rows["moves"][:, :, 0] != 0}
    else:
        of, targets = critic_loss, {"score": examples["score"]}
    dense = {layer: w for layer, w in learner.weights.items() if layer not in SPARSE_LAYERS}
    sums = sparse_sums(learner.weights, rows)
    loss, (gradients, of_sums) = _gradients(of, dense, sums, targets)
    for layer, lists in rows.items():
        gradients[layer] = aligned_zeros(learner.weights[layer].shape, np.float32)
        spread_gradients(_flat(np.asarray(of_sums[layer])), _flat(lists), gradients[layer])
    return _descend(learner, gradients, rate), float(loss)


@partial(jax.jit, static_argnums=0)
def _gradients(loss: Loss, dense: Arrays, sums: Arrays, targets: Arrays) -> Any:
    return jax.value_and_grad(loss, argnums=(0, 1))(dense, sums, targets)


@partial(jax.jit, donate_argnums=0)
def _descend(learner: Learner, gradients: Arrays, rate: float) -> Learner:
    steps, momentum = _OPTIMISER.update(gradients, learner.momentum, learner.weights)
    weights = jax.tree.map(lambda w, s: w - rate * (s + WEIGHT_DECAY * w), learner.weights, steps)
    return Learner(weights, momentum)


def export(learners: dict[str, Learner], kind: Any) -> Any:
    """The networks in a record of this kind, for the kernel."""
    networks = blank_networks(kind)
    for name, learner in learners.items():
        weights = {layer: np.array(w) for layer, w in learner.weights.items()}
        if "moves" in weights:
            # In the kernel this row is padding, so its part as a bias moves to the layer it joins.
            weights["third"][-1] += weights["moves"][0]
            weights["moves"][0] = 0
        for layer, w in weights.items():
            fill(by_name(networks)[name], layer, w)
    return networks


def _flat(array: Any) -> Any:
    return array.reshape(-1, array.shape[-1])
