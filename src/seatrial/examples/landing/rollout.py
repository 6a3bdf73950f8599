"""What a rollout worker runs. It needs only numpy, so workers do not wait for JAX to load."""

import io
from typing import Any

import numpy as np
from lander import (
    APPROACH_DRAWS,
    FAMILIES,
    OBSERVATIONS,
    STEPS,
    Floats,
    Ints,
    Network,
    decode_policy,
    fly,
    logits,
    uniforms,
)


class Explorer:
    """A policy that draws its actions from the network, and keeps what it saw and did at each step."""

    def __init__(self, network: Network, draws: Floats) -> None:
        self.network = network
        self.draws = draws
        self.observations = np.zeros((*draws.shape, OBSERVATIONS), dtype=np.float32)
        self.actions = np.zeros(draws.shape, dtype=np.int8)
        self.log_probs = np.zeros(draws.shape, dtype=np.float32)
        self.step = 0

    def __call__(self, observations: Floats) -> Ints:
        scores = logits(self.network.weights, observations)
        scores -= scores.max(axis=1, keepdims=True)
        cumulative = np.exp(scores).cumsum(axis=1)
        total = cumulative[:, -1]
        actions: Ints = (cumulative[:, :-1] <= (self.draws[:, self.step] * total)[:, None]).sum(axis=1)
        self.observations[:, self.step] = observations
        self.actions[:, self.step] = actions
        self.log_probs[:, self.step] = scores[np.arange(len(actions)), actions] - np.log(total)
        self.step += 1
        return actions


class Rollout:
    """Flies each seed's approach `group_size` times. Only the actions drawn differ within a group."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.group_size: int = options["group_size"]

    def load(self, weights: bytes) -> None:
        network = decode_policy(weights)
        if not isinstance(network, Network):
            raise ValueError("Only a network can be trained, but these weights are a pilot's.")
        self.network = network

    def rollout(self, seeds: list[int]) -> bytes:
        # The seed's first draws make the approach, so the actions take the ones after them.
        draws = uniforms(np.array(seeds), APPROACH_DRAWS + self.group_size * STEPS)[:, APPROACH_DRAWS:]
        explorer = Explorer(self.network, draws.reshape(-1, STEPS))
        flights = np.repeat(seeds, self.group_size)
        landings = fly(explorer, flights, flights % len(FAMILIES))
        fields: dict[str, Any] = {
            "observations": explorer.observations,
            "actions": explorer.actions,
            "log_probs": explorer.log_probs,
            "mask": np.arange(STEPS) < landings.steps[:, None],
            "rewards": landings.score.astype(np.float32),
        }
        groups = {name: array.reshape(len(seeds), -1, *array.shape[1:]) for name, array in fields.items()}
        np.savez(buffer := io.BytesIO(), **groups)
        return buffer.getvalue()
