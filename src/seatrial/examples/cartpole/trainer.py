"""What the trainer runs: GRPO on a small network, from random weights."""

import io
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from network import ACTIONS, encode, first_weights, logits

from seatrial.rl.grpo import Batch, Learner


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
        return encode(self.learner.params)

    def update(self, rollouts: list[bytes]) -> dict[str, float]:
        parts = [np.load(io.BytesIO(rollout)) for rollout in rollouts]
        return self.learner.update(
            Batch(**{name: np.concatenate([part[name] for part in parts]) for name in parts[0]})
        )

    def save(self, folder: Path) -> None:
        self.learner.save(folder)

    def restore(self, folder: Path) -> None:
        self.learner.restore(folder)
