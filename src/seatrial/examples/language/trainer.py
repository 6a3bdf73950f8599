"""What the trainer runs: GRPO on the adapter, with the model itself frozen."""

import io
import os
from pathlib import Path
from typing import Any

import gpt2
import jax
import numpy as np
import optax  # type: ignore[import-untyped]
import policy
from safetensors.numpy import save_file

from seatrial.rl.grpo import Batch, Learner


def log_prob(adapter: gpt2.Weights, batch: Batch) -> jax.Array:
    frozen, prompts, prompt_mask = batch.context
    return policy.log_probs(frozen, adapter, prompts, prompt_mask, batch.actions)


class Trainer:
    def __init__(self, options: dict[str, Any]) -> None:
        self.frozen = gpt2.frozen_weights()
        adapter = gpt2.read_adapter(Path(os.environ["SEATRIAL_INCUMBENT"])) or gpt2.new_adapter(
            self.frozen, options["rank"]
        )
        self.learner = Learner(adapter, log_prob, optax.adam(options["learning_rate"]), clip_high=0.28)
        self.file = Path(os.environ["SEATRIAL_CACHE"], f"{os.environ['SEATRIAL_TRAINING']}.safetensors")

    def weights(self) -> Path:
        save_file(jax.device_get(self.learner.params), self.file)
        return self.file

    def update(self, rollouts: list[bytes]) -> dict[str, float]:
        """Each rollout is a minibatch, so a smaller request_size takes less memory."""
        return self.learner.update([self._minibatch(np.load(io.BytesIO(rollout))) for rollout in rollouts])

    def save(self, folder: Path) -> None:
        self.learner.save(folder)

    def restore(self, folder: Path) -> None:
        self.learner.restore(folder)

    def _minibatch(self, played: Any) -> Batch:
        # The frozen weights are an argument. As constants of the compiled step, they would take gigabytes to compile.
        context = self.frozen, played["prompts"], played["prompt_mask"]
        return Batch((), played["answers"], played["log_probs"], played["mask"], played["rewards"], context)
