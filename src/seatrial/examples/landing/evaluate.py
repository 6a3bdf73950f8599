"""The commands that seatrial.toml names: `evaluate.py families`, `census` and `check`."""

import json
import os
import sys
from pathlib import Path

import numpy as np
from lander import FAMILIES, Policy, fly, load_policy

INCUMBENT = Path(__file__).with_name("policy.json")
FAMILY_RUNS = 400
# Above every seed that seatrial hands out, so passing the floors says nothing about the census's seeds.
FAMILY_SEEDS = 2**31 + np.arange(FAMILY_RUNS)


def candidate() -> Policy:
    return load_policy(Path(os.environ.get("SEATRIAL_CANDIDATE", INCUMBENT)))


def safe_landings(policy: Policy, family: str) -> int:
    return int(fly(policy, FAMILY_SEEDS, np.full(FAMILY_RUNS, FAMILIES.index(family))).safe.sum())


def families() -> None:
    policy = candidate()
    for family in FAMILIES:
        print(json.dumps({"family": family, "held": safe_landings(policy, family), "runs": FAMILY_RUNS}))


def census() -> None:
    """Consecutive seeds take the families in turn, so any run of seeds is a fair mix."""
    seeds = np.array(os.environ.get("SEATRIAL_SEEDS", "0 1 2 3 4 5").split(), dtype=np.int64)
    scores = fly(candidate(), seeds, seeds % len(FAMILIES)).score
    for seed, score in zip(seeds.tolist(), scores.tolist(), strict=True):
        print(json.dumps({"seed": seed, "score": score}))


def check() -> None:
    """Stands in for a project's tests: the committed policy loads, and lands in calm weather."""
    safe = safe_landings(load_policy(INCUMBENT), "calm")
    print(f"{INCUMBENT.name} lands safely in {safe} of {FAMILY_RUNS} calm approaches")
    if safe < FAMILY_RUNS / 2:
        sys.exit("That is under half, so the policy is broken.")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["families"]:
            families()
        case ["census"]:
            census()
        case ["check"]:
            check()
        case _:
            sys.exit("usage: evaluate.py families|census|check")
