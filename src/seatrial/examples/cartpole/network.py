"""The policy: a network with one hidden layer, and its JSON file."""

import json
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Weights = dict[str, Floats]

ACTIONS = 2
HIDDEN = 16
# Roughly the range of the cart's position and speed, and of the pole's angle and spin.
SCALES = np.array([2.4, 1.0, 0.2, 1.0])


def first_weights(seed: int) -> Weights:
    """The output layer starts near zero, so both actions are tried about as often."""
    random = np.random.default_rng(seed)
    return {
        "hidden": random.normal(scale=len(SCALES) ** -0.5, size=(len(SCALES), HIDDEN)),
        "hidden_bias": np.zeros(HIDDEN),
        "output": random.normal(scale=0.01, size=(HIDDEN, ACTIONS)),
        "output_bias": np.zeros(ACTIONS),
    }


def logits(weights: dict[str, Any], observations: Any, xp: ModuleType = np) -> Any:
    """The trainer passes jax.numpy as `xp`, so what it trains is what plays."""
    hidden = xp.tanh(observations / SCALES @ weights["hidden"] + weights["hidden_bias"])
    return hidden @ weights["output"] + weights["output_bias"]


def encode(weights: dict[str, Any]) -> bytes:
    lines = [
        f'"{name}": {json.dumps(np.asarray(weights[name], float).round(6).tolist())}'
        for name in sorted(weights)
    ]
    return ("{\n  " + ",\n  ".join(lines) + "\n}\n").encode()


def decode(data: bytes) -> Weights:
    return {name: np.array(values, dtype=np.float64) for name, values in json.loads(data).items()}
