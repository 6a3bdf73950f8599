"""The commands that seatrial.toml names: `evaluate.py families` and `census`."""

import json
import os
import sys
from pathlib import Path

import gymnasium
from network import Weights, decode, logits

INCUMBENT = Path(__file__).with_name("policy.json")
# The range that each of the four state variables starts in. gymnasium's own is the first.
FAMILIES = {"standard": 0.05, "rough_start": 0.15}
FAMILY_RUNS = 40
# Above every seed that seatrial hands out, so passing the floors says nothing about the census's seeds.
FAMILY_SEEDS = range(2**31, 2**31 + FAMILY_RUNS)
FULL_RETURN = 500


def candidate() -> Weights:
    return decode(Path(os.environ.get("SEATRIAL_CANDIDATE", INCUMBENT)).read_bytes())


def play(weights: Weights, seed: int, family: str = "standard") -> float:
    """The return of one episode in which the policy always takes its likeliest action."""
    with gymnasium.make("CartPole-v1") as env:
        observation, _ = env.reset(seed=seed, options={"low": -FAMILIES[family], "high": FAMILIES[family]})
        total, failed, timed_out = 0.0, False, False
        while not (failed or timed_out):
            observation, reward, failed, timed_out, _ = env.step(int(logits(weights, observation).argmax()))
            total += float(reward)
    return total


def families() -> None:
    weights = candidate()
    for family in FAMILIES:
        held = sum(play(weights, seed, family) == FULL_RETURN for seed in FAMILY_SEEDS)
        print(json.dumps({"family": family, "held": held, "runs": FAMILY_RUNS}))


def census() -> None:
    weights = candidate()
    for seed in map(int, os.environ.get("SEATRIAL_SEEDS", "0 1 2 3 4 5").split()):
        print(json.dumps({"seed": seed, "score": play(weights, seed)}))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["families"]:
            families()
        case ["census"]:
            census()
        case _:
            sys.exit("usage: evaluate.py families|census")
