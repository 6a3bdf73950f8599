"""How often the real confirmations say `better` at the gain that a dry run calls detectable."""

import sys

import numpy as np

from seatrial.model.census import CensusVerdict
from seatrial.verdicts.census import judge_looks, judge_reads
from seatrial.verdicts.power import POWER, detectable_gain
from seatrial.verdicts.rule import Rule

TRIALS = 10_000
SLACK = 0.025
CASES = (
    ("halving", Rule(), 1),
    ("halving", Rule(), 3),
    ("halving", Rule(looks=(50, 100)), 1),
    ("fixed", Rule(), 1),
)


def confirmed(method: str, rule: Rule, attempt: int, gain: float, random: np.random.Generator) -> bool:
    block, judge = random.normal(gain, 1, 800), judge_looks if method == "halving" else judge_reads
    return judge(rule, lambda seeds: block[:seeds], attempt).verdict is CensusVerdict.BETTER


def main() -> int:
    random, misses = np.random.default_rng(1), []
    for method, rule, attempt in CASES:
        gain = detectable_gain(method, rule, 1, attempt)
        share = sum(confirmed(method, rule, attempt, gain, random) for _ in range(TRIALS)) / TRIALS
        looks = f", looks {rule.looks}" * (method == "halving")
        print(f"{method}{looks}, attempt {attempt}: {gain:.3f} sd is confirmed {share:.1%} of the time")
        misses.append(abs(share - POWER))
    return int(max(misses) > SLACK)


if __name__ == "__main__":
    sys.exit(main())
