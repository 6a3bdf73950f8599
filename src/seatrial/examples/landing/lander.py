"""A point mass lands on a ship's deck. One call flies many landings at once.

Every random number is a hash of the seed and a counter, so a seed's landing is the same
whichever other seeds share the call. That is what lets seatrial split seeds among hosts.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

Policy = Callable[[Floats], Ints]
"""From one row of observations for each landing to one action for each.

A row is: offset from the deck's centre, height, drift across the deck, climb rate, wind felt lately,
cargo, and the share of the time used. An action is 0 (push left), 1 (coast) or 2 (push right),
plus 3 to fire the main engine.
"""

OBSERVATIONS = 7
ACTIONS = 6

FAMILIES = ("calm", "crosswind", "gusts", "heavy", "moving_deck", "fast_entry")

STEPS = 48
STEP_S = 0.15
GUST_STEPS = 4
APPROACH_DRAWS = 8 + STEPS // GUST_STEPS
GRAVITY = 1.0
MAIN_THRUST = 2.2
SIDE_THRUST = 1.1
ARENA = 6.0

DECK_HALF_WIDTH = 0.25
SAFE_DRIFT = 0.3
SAFE_SINK = 0.5
GENTLE_SINK = 0.3


@dataclass(frozen=True)
class Pilot:
    """A rule-based policy. A policy file of kind "pilot" holds these gains by name."""

    offset_gain: float  # push towards the deck's centre
    drift_gain: float  # push against drift
    wind_gain: float  # push against the wind before it becomes drift
    deadband: float  # coast while the push wanted is smaller than this
    touchdown_sink: float  # the sink rate to aim for at the deck
    sink_per_height: float  # how much faster to sink when high
    offset_caution: float  # how much slower to sink when off centre

    def __call__(self, observations: Floats) -> Ints:
        offset, height, drift, climb, wind, _cargo, _clock = observations.T
        push = -self.offset_gain * offset - self.drift_gain * drift - self.wind_gain * wind
        side = np.where(np.abs(push) > self.deadband, np.sign(push), 0)
        sink = self.touchdown_sink + self.sink_per_height * height - self.offset_caution * np.abs(offset)
        return np.asarray(1 + side + 3 * (-climb > sink), dtype=np.int64)


def logits(weights: dict[str, Any], observations: Any, xp: ModuleType = np) -> Any:
    """One hidden layer. The trainer passes jax.numpy as `xp`, so what it trains is what flies."""
    hidden = xp.tanh(observations @ weights["hidden"] + weights["hidden_bias"])
    return hidden @ weights["output"] + weights["output_bias"]


@dataclass(frozen=True)
class Network:
    """A trained policy, which takes its likeliest action. A policy file of kind "network" holds its weights."""

    weights: dict[str, Floats]

    def __call__(self, observations: Floats) -> Ints:
        return np.asarray(logits(self.weights, observations).argmax(axis=1), dtype=np.int64)

    def encode(self) -> bytes:
        lines = [f'"{name}": {json.dumps(array.round(6).tolist())}' for name, array in self.weights.items()]
        return ("{\n  " + ",\n  ".join(['"kind": "network"', *lines]) + "\n}\n").encode()


def decode_policy(data: bytes) -> Pilot | Network:
    fields = json.loads(data)
    match fields.pop("kind", None):
        case "pilot":
            return Pilot(**fields)
        case "network":
            return Network({name: np.array(values, dtype=np.float64) for name, values in fields.items()})
        case kind:
            raise ValueError(f'A policy\'s kind must be "pilot" or "network", not {kind!r}.')


def load_policy(path: Path) -> Policy:
    return decode_policy(path.read_bytes())


@dataclass(frozen=True)
class Approach:
    """How each landing starts. `wind` has a column for each step."""

    offset: Floats
    height: Floats
    drift: Floats
    climb: Floats
    mass: Floats
    wind: Floats


@dataclass(frozen=True)
class Landings:
    safe: NDArray[np.bool_]
    score: Floats
    steps: Ints  # how many actions counted before the landing ended


def uniforms(seeds: Ints, count: int) -> Floats:
    """A row of `count` numbers in [0, 1) for each seed: SplitMix64's mixer on the seed and the column."""
    z = (
        seeds.astype(np.uint64)[:, None] << 32 | np.arange(1, count + 1, dtype=np.uint64)
    ) * 0x9E3779B97F4A7C15
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9
    z = (z ^ z >> 27) * 0x94D049BB133111EB
    return np.asarray((z ^ z >> 31) >> 11, dtype=np.float64) / 2**53


def approach(seeds: Ints, families: Ints) -> Approach:
    """Each family makes one thing about the calm approach harder."""
    draws = uniforms(seeds, APPROACH_DRAWS)
    height, sink, strength, cargo = draws[:, :4].T
    offset, drift, side, deck_speed = 2 * draws[:, 4:8].T - 1
    gusts = (2 * draws[:, 8:] - 1).repeat(GUST_STEPS, axis=1)

    def only_in(family: str, value: Floats | float, otherwise: float = 0.0) -> Floats:
        return np.where(families == FAMILIES.index(family), value, otherwise)

    steady_wind = only_in("crosswind", np.sign(side) * (0.5 + 0.4 * strength))
    return Approach(
        offset=2 * offset,
        height=2.5 + height,
        drift=drift * only_in("fast_entry", 1.5, 0.3) - only_in("moving_deck", 1.6 * deck_speed),
        climb=-sink * only_in("fast_entry", 2.5, 0.5),
        mass=1 + only_in("heavy", 0.4 + 0.4 * cargo),
        wind=steady_wind[:, None] + gusts * only_in("gusts", 1.5, 0.15)[:, None],
    )


def fly(policy: Policy, seeds: Ints, families: Ints) -> Landings:
    """Fly one landing for each seed, in the family at the same position (an index into FAMILIES).

    score = 20 for a safe landing - 10 (|offset| + |drift| + sink over the gentle rate + height left) - fuel
    """
    start = approach(seeds, families)
    offset, height, drift, climb = start.offset, start.height, start.drift, start.climb
    wind_felt, fuel = np.zeros((2, len(seeds)))
    flying = np.ones(len(seeds), dtype=np.bool_)
    steps = np.zeros(len(seeds), dtype=np.int64)
    for step, wind in enumerate(start.wind.T):
        clock = np.full(len(seeds), step / STEPS)
        action = policy(np.stack([offset, height, drift, climb, wind_felt, start.mass - 1, clock], axis=1))
        side, main = action % 3 - 1, action // 3
        elapsed = STEP_S * flying  # time stands still for a landing that has ended
        drift = drift + elapsed * (SIDE_THRUST * side / start.mass + wind)
        climb = climb + elapsed * (MAIN_THRUST * main / start.mass - GRAVITY)
        offset = offset + elapsed * drift
        height = height + elapsed * climb
        wind_felt = 0.7 * wind_felt + 0.3 * wind
        fuel = fuel + elapsed * (main + 0.3 * np.abs(side))
        steps += flying
        flying &= (height > 0) & (height < ARENA) & (np.abs(offset) < ARENA)

    on_deck = (height <= 0) & (np.abs(offset) < DECK_HALF_WIDTH)
    safe = on_deck & (np.abs(drift) < SAFE_DRIFT) & (-climb < SAFE_SINK)
    miss = np.abs(offset) + np.abs(drift) + np.maximum(-climb - GENTLE_SINK, 0) + np.maximum(height, 0)
    return Landings(safe, 20 * safe - 10 * miss - fuel, steps)
