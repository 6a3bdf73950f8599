"""What the trainer runs: GRPO on a small network, from random weights."""

import io
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from lander import ACTIONS, OBSERVATIONS, Floats, Network, logits

from seatrial.rl.grpo import Batch, Learner

HIDDEN = 32


def first_weights(seed: int) -> dict[str, Floats]:
    """The output layer starts near zero, so every action is tried about as often."""
    random = np.random.default_rng(seed)
    return {
        "hidden": random.normal(scale=OBSERVATIONS**-0.5, size=(OBSERVATIONS, HIDDEN)),
        "hidden_bias": np.zeros(HIDDEN),
        "output": random.normal(scale=0.01, size=(HIDDEN, ACTIONS)),
        "output_bias": np.zeros(ACTIONS),
    }


def log_prob(weights: dict[str, jax.Array], batch: Batch) -> jax.Array:
    log_probs = jax.nn.log_softmax(logits(weights, batch.observations, jnp))
    return jnp.sum(log_probs * jax.nn.one_hot(batch.actions, ACTIONS), axis=-1)


class Trainer:
    def __init__(self, options: dict[str, Any]) -> None:
        rate = optax.cosine_decay_schedule(options["learning_rate"], options["decay_steps"], alpha=0.05)
        # Stale rollouts already delay the gradient, so the momentum is shorter than Adam's default.
        optimizer = optax.adam(rate, b1=0.8, b2=0.99)
        self.learner = Learner(first_weights(options["init_seed"]), log_prob, optimizer)

    def weights(self) -> bytes:
        return Network(
            {name: np.asarray(array, np.float64) for name, array in self.learner.params.items()}
        ).encode()

    def update(self, rollouts: list[bytes]) -> dict[str, float]:
        parts = [np.load(io.BytesIO(rollout)) for rollout in rollouts]
        return self.learner.update(
            Batch(**{name: np.concatenate([part[name] for part in parts]) for name in parts[0]})
        )

    def save(self, folder: Path) -> None:
        self.learner.save(folder)

    def restore(self, folder: Path) -> None:
        self.learner.restore(folder)
